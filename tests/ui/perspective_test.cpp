// The perspective view: riding in the back seat, its depth, its cameras, and the faults that it shows.
#include "app/editor/perspective/daylight.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "tests/ui/designer.h"

#include <QQuickItem>
#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

constexpr QRgb beliefRgb = 0x1fe0a8;
constexpr QRgb stopRgb = 0xffd23f;
constexpr QRgb brakeRgb = 0xff2a1c;
constexpr QRgb indicatorRgb = 0xffc41f;

/// In the hamlet's frame. A taxi brakes to a halt at x = 160 m, just short of the flyover, and pulls in.
QByteArray brakingTaxi()
{
    QByteArray log = "t,vehicle,x,y,z,yaw,speed,offset\n";
    for (int tick = 0; tick <= 120; ++tick) {
        const double t = tick / 10.0;
        const double leftS = std::max(10 - t, 0.0);
        const double x = t < 6 ? 96 + 8 * t : 160 - leftS * leftS;
        const double offsetM = 0.4 * std::clamp((t - 8) / 2, 0.0, 1.0);
        log += QString("%1,taxi,%2,%3,0,0,%4,%5\n")
                   .arg(t)
                   .arg(100 * x)
                   .arg(-140 - 100 * offsetM)
                   .arg(std::min(8.0, 2 * leftS))
                   .arg(offsetM)
                   .toUtf8();
    }
    return log;
}

} // namespace

class PerspectiveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    Perspective& view() { return *designer->editor().perspective(); }
    Scene& scene() { return *designer->editor().scene(); }
    LiveFleet& fleet() { return *designer->editor().fleet(); }
    ReviewWorkspace& review() { return designer->editor().workspace<ReviewWorkspace>(); }
    const Sample& ridden() { return *scene().frame().find(view().ridden()); }
    int pixelsOf(QRgb rgb) { return designer->pixelsOf("perspective", rgb); }

    QPoint pixelOf(Vec3 point)
    {
        const Vec2 pixel = view().eye().pixelOf(point).value();
        return designer->control("perspective").mapToScene({pixel.x, pixel.y}).toPoint();
    }

    QRgb colourAt(Vec3 point) { return designer->looks().pixel(pixelOf(point)) & RGB_MASK; }

    void seek(double t)
    {
        designer->playhead().seek(t);
        designer->waitUntilSettled();
    }

    void runUntil(const std::function<bool()>& done)
    {
        for (int step = 0; step < 600 && !done(); ++step) {
            fleet().skipTo(fleet().frame().t + 2);
            designer->waitUntilSettled();
        }
        QVERIFY(done());
    }

    void watchBrakingTaxi()
    {
        designer->startWithHamlet();
        designer->drop(designer->write("game.csv", brakingTaxi()));
        designer->press(QKeySequence("Shift+F5"));
    }

private slots:
    void init() { designer = std::make_unique<Designer>(); }
    void cleanup() { designer.reset(); }

    void aBookedCabIsRiddenFromTheBackSeat()
    {
        designer->startWith(Document::samplePaths().front());
        designer->click("fleetTab");
        designer->click("fleetPhoneTab");
        designer->click("placePlayer");
        designer->clickAt(
            std::ranges::find(designer->bake().level->places, true, &Place::landmark)->pos.xy());
        designer->enter("wallet", "100");
        designer->click("destinationsRow3");
        designer->click("rideButton");
        designer->playhead().play(0);
        const BookingScreen& booking = fleet().frame().booking;
        runUntil([&] { return booking.state == RideState::Waiting; });
        designer->click("rideButton");
        designer->playhead().play(0);
        designer->click("rideBackSeat");
        QCOMPARE(view().ridden(), booking.cab);
        QCOMPARE(view().viewpoint(), Perspective::BackSeat);
        QVERIFY(designer->sees("map"));

        int looks = 0;
        runUntil([&] {
            const Vec3 seat = view().eye().pos() - ridden().pos;
            const bool isSeated = seat.xy().length() < 1 && std::abs(seat.z - 1.25) < 0.1 &&
                                  view().eye().axes.forward.xy().dot(direction(ridden().heading)) > 0.99;
            looks += isSeated ? 1 : -1000;
            return booking.state == RideState::Riding && scene().frame().rideStop &&
                   planDistance(ridden().pos, scene().frame().rideStop->stop.pos) < 25 &&
                   pixelsOf(stopRgb) > 20;
        });
        QVERIFY(looks > 5);
        QCOMPARE(scene().frame().rideStop->stop.pos,
                 designer->bake().stops->verdicts[booking.quote->to].stop->pos);
        QVERIFY(pixelsOf(daylight::asphalt.rgb) > 1000);
        designer->pointAway();
        designer->photograph("back-seat.png");
        runUntil([&] { return booking.state == RideState::Arrived; });
    }

    void nearThingsHideFarOnes()
    {
        watchBrakingTaxi();
        QVERIFY(!designer->sees("map"));
        designer->click("aid:lane");
        seek(5);
        // From behind, the road shows beside the taxi and not through it, and the flyover hides the sky.
        QCOMPARE(colourAt({135, -1.4, 0}), daylight::asphalt.rgb);
        QVERIFY(colourAt({139, 1.4, 0}) != daylight::asphalt.rgb);
        const QRgb underside = colourAt({170, 0, 8.2});
        QCOMPARE(underside, daylight::concrete.towards(style::shadow, 0.45).rgb);
        QVERIFY(qBlue(colourAt({170, 0, 10})) > 200);

        // From above, the flyover's own surface hides the verge under it.
        seek(10);
        designer->click("view:orbit");
        const QPoint middle = pixelOf(ridden().pos);
        designer->drag(middle - QPoint(0, 100), middle + QPoint(0, 100));
        view().zoom(0.15);
        designer->waitUntilSettled();
        QVERIFY(view().eye().pos().z > 40);
        QCOMPARE(colourAt({171.4, 12, 9}), daylight::asphalt.rgb);
        // The haze has begun to tint the ground.
        QCOMPARE_LE(std::abs(qGreen(colourAt({150, 12, 0})) - qGreen(daylight::land.rgb)), 2);

        designer->click("perspectiveAlone");
        QVERIFY(designer->sees("map"));
        designer->click("closePerspective");
        QVERIFY(!designer->sees("perspective"));
    }

    void lampsAndAidsFollowThePlayhead()
    {
        watchBrakingTaxi();
        seek(2.1);
        QCOMPARE(designer->reads("perspectiveCaption"), "taxi · 18 mph");
        QCOMPARE(pixelsOf(brakeRgb), 0);
        QCOMPARE(pixelsOf(indicatorRgb), 0);
        QVERIFY(pixelsOf(beliefRgb) > 100);
        seek(7.1);
        QVERIFY(pixelsOf(brakeRgb) > 100);
        QVERIFY(pixelsOf(indicatorRgb) > 50);
        seek(7.6);
        QCOMPARE(pixelsOf(indicatorRgb), 0);

        designer->click("view:orbit");
        view().drag({250, 60});
        designer->click("aid:lane");
        QCOMPARE(pixelsOf(beliefRgb), 0);
        for (const auto& [aid, rgb] : {std::pair("aid:waypoint", 0xffffffU), {"aid:probe", 0x56b4e9U}}) {
            QCOMPARE(pixelsOf(rgb), 0);
            designer->click(aid);
            QVERIFY(pixelsOf(rgb) > 20);
        }
    }

    void aClickSelectsAVehicleAndAPanMovesTheMap()
    {
        watchBrakingTaxi();
        designer->click("view:orbit");
        review().chooseNothing();
        designer->waitUntilSettled();
        QTest::mouseClick(&designer->window(), Qt::LeftButton, {}, pixelOf(ridden().pos + upBy(0.7)));
        QCOMPARE(scene().vehicle(), VehicleId(0));
        const Vec2 before = designer->view().centre;
        view().pan({0, 100});
        QVERIFY(designer->view().centre.x > before.x + 1);
        QVERIFY(!scene().following());
    }

    void eachDriverFaultShows_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("caption");
        QTest::newRow("fall") << "groundOnRoute"
                              << "fall"
                              << "below its lane";
        QTest::newRow("climb") << "groundIgnoresVehicles"
                               << "climb"
                               << "above its lane";
        QTest::newRow("start") << "startEdge"
                               << "off-lane"
                               << "from its lane";
        QTest::newRow("reroute") << "rerouteAtJunction"
                                 << "off-lane"
                                 << "from its lane";
        QTest::newRow("orbit") << "advance"
                               << "orbit"
                               << "mph";
        QTest::newRow("snap") << "snapRadius"
                              << "off-lane"
                              << "from its lane";
        QTest::newRow("probe") << "probeClear"
                               << "stall"
                               << "0 mph";
    }

    void eachDriverFaultShows()
    {
        QFETCH(QString, setting);
        QFETCH(QString, kind);
        QFETCH(QString, caption);
        designer->startWith(Document::samplePaths().front());
        designer->editor().document()->apply("Break the driver", [&](Project& project, const Bake&) {
            project.settings["driver.profile"] = "waypoint";
            project.settings["driver." + setting.toStdString()] = "off";
        });
        fleet().setCabs(20);
        designer->click("reviewTab");
        fleet().skipTo(kind == "off-lane" ? 300 : 900);
        designer->waitUntilSettled();
        const std::vector<const Incident*>& listed = review().lists()->listed();
        const auto found = std::ranges::find(listed, kind.toStdString(), &Incident::kind);
        QVERIFY(found != listed.end());
        review().lists()->incidents()->choose(static_cast<int>(found - listed.begin()));
        designer->waitUntilSettled();
        designer->click("jumpToIncident");
        CHECK_CONTAINS(designer->reads("perspectiveCaption").toStdString(), caption.toStdString());
        const QQuickItem& pane = designer->control("perspective");
        QVERIFY(pane.contains(pane.mapFromScene(pixelOf(ridden().pos))));
        if (kind == "stall") {
            designer->click("aid:probe");
            QVERIFY(pixelsOf(0xff3b28) > 20);
        } else if (kind == "orbit") {
            designer->click("aid:waypoint");
            QVERIFY(pixelsOf(0xffffff) > 50);
        } else {
            QVERIFY(pixelsOf(beliefRgb) > 100);
        }
        if (kind == "fall" || kind == "climb") {
            const int belowPx =
                pixelOf(ridden().pos).y() - pixelOf(review().whereabouts()->reading.believed).y();
            QVERIFY2(kind == "fall" ? belowPx > 20 : belowPx < -20, qPrintable(QString::number(belowPx)));
            QCOMPARE(pixelsOf(style::error.rgb) > 100, kind == "fall");
        }
        designer->pointAway();
        designer->photograph(QString("perspective-%1.png").arg(QTest::currentDataTag()));
    }
};

QTEST_MAIN(PerspectiveTest)
#include "perspective_test.moc"
