// Playing the fleet, and the manual's screenshots of it.
#include "app/editor/base/map_style.h"
#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "tests/support/paths.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class FleetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    LiveFleet& fleet() { return *designer->editor().fleet(); }

    void runTo(double t)
    {
        fleet().skipTo(t);
        designer->waitUntilSettled();
    }

    QString valuesOf(const QString& chart)
    {
        const QQuickItem& plot = designer->control(chart + "Plot");
        const QPoint end = plot.mapToScene({plot.width() - 1, plot.height() / 2}).toPoint();
        QTest::mouseMove(&designer->window(), end - QPoint(1, 0));
        QTest::mouseMove(&designer->window(), end);
        return designer->reads(chart + "Values");
    }

    void photograph(const QString& name)
    {
        designer->pointAway();
        const QImage image = designer->looks();
        const QImage map = image.copy(QRect(designer->pixelOf(designer->view().centre), QSize(200, 200)));
        QVERIFY(map.convertToFormat(QImage::Format_Indexed8).colorCount() > 20);
        designer->photograph(name);
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWith(Document::samplePaths().front());
    }

    void cleanup() { designer.reset(); }

    void playCompletesRides_data()
    {
        QTest::addColumn<QString>("level");
        QTest::newRow("sample town") << QString();
        QTest::newRow("Newport") << "osm/uk_newport_centre.osm.pbf";
    }

    void playCompletesRides()
    {
        QFETCH(const QString, level);
        if (!level.isEmpty()) {
            SKIP_WITHOUT_REAL_LEVELS();
            designer->startWith(realLevelPath(level));
        }
        designer->choose("speed", "Max");
        designer->click("play");
        designer->click("fleetTab");
        QTRY_VERIFY_WITH_TIMEOUT(designer->reads("rides:Completed").remove(',').toInt() >= 3, patienceMs);
        designer->press(Qt::Key_Space);
        QVERIFY(!designer->playhead().playing());
        QCOMPARE(designer->editor().workspace<FleetWorkspace>().run()->cabs()->count(), 10);
        QVERIFY(designer->editor().workspace<FleetWorkspace>().run()->charges()->bars()->count() > 0);
        QCOMPARE(designer->editor().workspace<FleetWorkspace>().run()->laneError()->lines().size(), 2U);
        designer->click("reviewTab");
        QVERIFY(designer->reads("first:Worst lane error").remove(" m").toDouble() > 0);
    }

    void aRideEndsWithinAMinuteAtTheDefaultSpeed()
    {
        QCOMPARE(designer->shows("speed", "currentText"), "10×");
        runTo(10 * 60);
        QVERIFY(!fleet().figures().charges.empty());
        QCOMPARE(designer->reads("clock"), "10:00");
    }

    void restartRepeatsTheRunAndTheSeedChangesIt()
    {
        const auto firstCabLater = [this] {
            runTo(120);
            return fleet().frame().cabs[VehicleId(0)].pos;
        };
        const Vec3 first = firstCabLater();
        designer->click("restart");
        QCOMPARE(designer->reads("clock"), "0:00");
        CHECK_NEAR(firstCabLater(), first, 1e-9);
        designer->click("fleetTab");
        designer->enter("seed", "2");
        QVERIFY(firstCabLater() != first);
    }

    void theFleetIsResizedOrSaysWhyNot()
    {
        designer->click("fleetTab");
        designer->enter("fleetSize", "25");
        QCOMPARE(fleet().frame().cabs.size(), 25U);
        designer->enter("fleetSize", "99999");
        QVERIFY(!fleet().error().isEmpty());
        QCOMPARE(designer->shows("cabs", "emptyText"), fleet().error());
        designer->click("mapTab");
        designer->click("play");
        QVERIFY(designer->sees("fleetSize"));
        designer->enter("fleetSize", "3");
        QCOMPARE(designer->editor().workspace<FleetWorkspace>().run()->cabs()->count(), 3);
    }

    void aCabIsDrawnAndInspected()
    {
        runTo(30);
        const Sample cab = fleet().frame().cabs[VehicleId(2)];
        designer->scrollAt(cab.pos.xy(), 9);
        designer->editor().scene()->camera()->track(cab.pos.xy());
        designer->waitUntilSettled();
        QCOMPARE(designer->colourAt(cab.pos.xy()), style::cab(cab.state).rgb);
        designer->clickAt(cab.pos.xy());
        QCOMPARE(designer->reads("inspectedTitle"), "cab-3");
        QVERIFY(designer->reads("fact:Speed").endsWith(" mph"));
        QVERIFY(!fleet().frame().pathAhead.empty());
    }

    void aCabFromTheListIsFollowedUntilAPan()
    {
        designer->click("fleetTab");
        designer->click("cabsRow0");
        runTo(40);
        CHECK_NEAR(designer->view().centre, fleet().frame().cabs[VehicleId(0)].pos.xy(), 1e-6);
        const QPoint middle = designer->pixelOf(designer->view().centre);
        designer->drag(middle, middle + QPoint(50, 0));
        QVERIFY(!designer->editor().scene()->following());
    }

    void aSimulationIsBuiltOnlyOnceItIsWanted()
    {
        SettingRows& settings = *designer->editor().town()->settings();
        QVERIFY(!fleet().ready());
        designer->click("fleetTab");
        QCOMPARE(fleet().frame().cabs.size(), 10U);
        designer->click("mapTab");
        settings.set("cab.widthM", "2");
        designer->waitUntilSettled();
        QVERIFY(!fleet().ready());
        designer->press(Qt::Key_G);
        QVERIFY(designer->sees("rideSpeed"));
    }

    void aSettingThatNoVehicleReadsKeepsTheRun()
    {
        SettingRows& settings = *designer->editor().town()->settings();
        runTo(120);
        QVERIFY(fleet().figures().incidents.empty());
        // No driver holds a centimetre through every bend.
        for (const auto& [key, value] :
             {std::pair("log.columns", "a=x"), std::pair("review.offLaneM", "0.01"),
              std::pair("review.offLaneS", "0")}) {
            settings.set(key, value);
            designer->waitUntilSettled();
            QCOMPARE(designer->reads("clock"), "2:00");
        }
        QVERIFY(!fleet().figures().incidents.empty());
        settings.set("fleet.patrols", "1");
        designer->waitUntilSettled();
        QCOMPARE(designer->reads("clock"), "0:00");
    }

    void aStepIsOneTick()
    {
        designer->click("step");
        QCOMPARE(designer->reads("clock"), "0:00.05");
        runTo(59.9);
        designer->press(Qt::Key_F10);
        designer->press(Qt::Key_F10);
        QCOMPARE(designer->reads("clock"), "1:00.00");
        QVERIFY(!designer->playhead().playing());
    }

    void demandAndDriverAreSettingsOfTheProject()
    {
        designer->click("fleetTab");
        designer->enter("demand:field", "0");
        runTo(100);
        QCOMPARE(designer->reads("rides:Requested"), "0");
        QCOMPARE(valuesOf("utilisation"), "1:40: hired 0%, carrying 0%");
        designer->enter("demand:field", "3600");
        runTo(100);
        QVERIFY(designer->editor().workspace<FleetWorkspace>().waits()->bars()->count() > 0);
        QVERIFY(!valuesOf("utilisation").contains("hired 0%"));
        designer->choose("profile:choice", "waypoint");
        QVERIFY(designer->bake().settings.driver.profile == DriverProfile::Waypoint);
        QCOMPARE(designer->reads("clock"), "0:00");
    }

    void theBudgetOfATickIsCharted()
    {
        designer->click("fleetTab");
        designer->click("fleetPage2");
        designer->enter("fleetSettings:fleet.decisionsPerTick:field", "1");
        designer->click("drivingTab");
        runTo(60);
        QCOMPARE(designer->reads("driving:Most in one tick"), "1");
        CHECK_NEAR(designer->reads("driving:Oldest advice").chopped(2).toDouble(),
                   designer->bake().settings.fleet.adviceEveryS, 0.6);
        CHECK_CONTAINS(valuesOf("laneError").toStdString(), ": worst 0.");
    }

    void busesAndPatrolCarsAreToldFromCabs()
    {
        designer->click("fleetTab");
        designer->enter("fleetSize", "1");
        designer->click("fleetPage2");
        designer->enter("fleetSettings:fleet.buses:field", "1");
        designer->enter("fleetSettings:fleet.patrols:field", "1");
        designer->click("fleetPage0");
        for (const auto& [row, role] : {std::pair(1, VehicleRole::Bus), std::pair(2, VehicleRole::Patrol)}) {
            designer->click("cabsRow" + QString::number(row));
            QCOMPARE(designer->reads("inspectedTitle").toStdString(), std::string(roleName(role)) + "-1");
            designer->scrollAt(designer->view().centre, 5);
            const Sample& vehicle = fleet().frame().cabs[VehicleId(static_cast<std::size_t>(row))];
            // Near its tail, and beside the pale roof of a bus.
            const Vec2 forward = direction(vehicle.heading);
            QCOMPARE(designer->colourAt(vehicle.pos.xy() - forward * 1.9 + forward.left() * 0.6),
                     style::vehicle(role, {}).rgb);
        }
    }

    void ridingAlongKeepsTheCabsHeadingUp()
    {
        runTo(45);
        designer->press(Qt::Key_G);
        QCOMPARE(designer->shows("speed", "currentText"), "1×");
        for (const double t : {50.0, 80.0}) {
            runTo(t);
            const FleetFrame& frame = fleet().frame();
            const Sample& cab = frame.cabs[frame.watched];
            const View& view = designer->view();
            CHECK_NEAR(view.toScreen(cab.pos.xy() + direction(cab.heading) * 10.0),
                       view.sizePx * 0.5 - (Vec2{0, 10 * view.pxPerM}), 1e-6);
            QCOMPARE(designer->colourAt(cab.pos.xy() - direction(cab.heading) * 1.9),
                     style::cab(cab.state).rgb);
            CHECK_NEAR(designer->reads("rideSpeed").chopped(4).toDouble(), std::abs(cab.speedMps) * 2.237,
                       0.51);
            QVERIFY(frame.trails.at(frame.watched).size() > 90);
        }
        photograph("riding.png");
        designer->press(Qt::Key_Escape);
        QVERIFY(!designer->sees("rideSpeed"));
        QVERIFY(designer->view().up == (Vec2{0, 1}));
    }

    void aLevelWithNoAddressesIsWorkedBetweenGeneratedOnes()
    {
        designer->startWith(designer->write("bare.csv", "road,x,y\nQuay Road,0,0\nQuay Road,400,0\n"));
        designer->click("fleetTab");
        designer->enter("fleetSize", "1");
        designer->enter("demand:field", "3600");
        CHECK_CONTAINS(designer->reads("fleetNote").toStdString(), "generated along its streets");
        runTo(300);
        QVERIFY(!fleet().figures().charges.empty());
        while (!fleet().figures().jobs[VehicleId(0)]) {
            runTo(fleet().frame().t + 1);
        }
        designer->click("cabsRow0");
        CHECK_CONTAINS(designer->reads("fact:To").toStdString(), "Quay Road");
        QVERIFY(designer->editor().document()->project().edits.empty());
    }

    void anIncidentIsListedAndShown()
    {
        // No driver holds a centimetre through every bend.
        designer->click("settingsTab");
        designer->enter("settings:review.offLaneM:field", "0.01");
        designer->enter("settings:review.offLaneS:field", "0");
        runTo(120);
        designer->click("reviewTab");
        designer->click("incidentsRow0");
        CHECK_NEAR(designer->view().centre,
                   std::ranges::min(fleet().figures().incidents, {}, &Incident::t).pos.xy(), 0.01);
    }

    void anIncidentIsPhotographed()
    {
        designer->editor().town()->settings()->set("driver.profile", "waypoint");
        designer->editor().town()->settings()->set("driver.advance", "off");
        designer->waitUntilSettled();
        runTo(10 * 60);
        designer->click("reviewTab");
        designer->choose("incidentKind", "Off lane");
        designer->click("incidentsRow0");
        photograph("review.png");
    }

    void everyWorkspaceIsPhotographed()
    {
        designer->enter("search", "the crown");
        designer->click("search");
        designer->press(Qt::Key_Escape);
        photograph("map.png");
        designer->click("map");
        designer->press(Qt::Key_Escape);
        designer->press(Qt::Key_F);
        designer->press(QKeySequence("Ctrl+2"));
        photograph("fares.png");
        runTo(40 * 60);
        designer->press(QKeySequence("Ctrl+3"));
        designer->scrollAt({200, 0}, 1);
        photograph("editor.png");
    }

    void playStaysInTheWindowAtAnyWidth()
    {
        for (const QString tab : {"fleetTab", "reviewTab"}) {
            designer->click(tab);
            for (const int width : {designer->window().minimumWidth(), 1200, 1280}) {
                designer->window().resize(width, 700);
                QTRY_COMPARE(designer->window().contentItem()->width(), width);
                designer->waitUntilSettled();
                designer->looks();
                const QQuickItem& play = designer->control("play");
                QVERIFY2(play.mapToScene({play.width(), 0}).x() <= width, qPrintable(QString::number(width)));
            }
        }
    }
};

QTEST_MAIN(FleetTest)
#include "fleet_test.moc"
