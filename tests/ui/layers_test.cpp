// What the panels put on the map: layers, the underlay and the probed route.
#include "app/editor/base/map_style.h"
#include "app/editor/base/wording.h"
#include "core/editing/stop_editing.h"
#include "tests/ui/designer.h"

#include <QPainter>
#include <QQuickItem>
#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class LayersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    QRgb keyColour(const QString& row) { return QColor(designer->shows(row, "tint")).rgb() & RGB_MASK; }
    const std::optional<Underlay>& underlay() { return designer->editor().document()->project().underlay; }
    bool isRed(Vec2 spot) { return qRed(designer->colourAt(spot)) > 140; }

    void chooseImage(const QString& path)
    {
        designer->click("layersTab");
        designer->click("chooseUnderlay");
        designer->typePath(path);
    }

    /// Blue with a red top left quarter, lying from (0, 80) to (200, -120).
    QString layImage()
    {
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, 50, 50, Qt::red);
        QString path = designer->write("top.png", "");
        image.save(path);
        chooseImage(path);
        designer->enter("underlayPin1", "0, -8000");
        designer->enter("underlayPin3", "20000, 12000");
        return path;
    }

    void probe(Vec2 from, Vec2 to)
    {
        designer->press(Qt::Key_P);
        designer->clickAt(from);
        designer->clickAt(to);
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
    }

    void cleanup() { designer.reset(); }

    void lanesTurnsAndWaypointsSwitchOffAndStayOff()
    {
        const QRgb tarmac = style::road(RoadClass::Residential).rgb;
        designer->click("layersTab");
        designer->scrollAt({100, 0}, 6);
        for (const char* layer : {"waypointsLayer", "turnsLayer", "lanesLayer"}) {
            QVERIFY(designer->colourAt({115, -1.4}) != tarmac);
            const QRect junction(designer->pixelOf({88, 8}), designer->pixelOf({112, -4}));
            const QImage before = designer->looks().copy(junction);
            designer->click(layer);
            QVERIFY2(designer->looks().copy(junction) != before, layer);
        }
        QCOMPARE(designer->colourAt({115, -1.4}), tarmac);
        designer->comeBackLater();
        designer->press(QKeySequence("Ctrl+Shift+L"));
        QCOMPARE(designer->shows("lanesLayer", "ticked"), "false");
    }

    void roadsTakeTheColoursOfTheirLegend()
    {
        designer->startWith(designer->write(
            "fast.level.json", hamlet().replace(R"("id": "high",)", R"("id": "high", "speedMph": 31,)")));
        designer->click("layersTab");
        designer->choose("roadColours", "Height");
        QCOMPARE(designer->colourAt({171.5, 30}), keyColour("roadLegend:8 to 10 m"));
        QCOMPARE(designer->colourAt({65, -1.5}), keyColour("roadLegend:0 to 2 m"));
        designer->choose("roadColours", "Reachability");
        QCOMPARE(designer->colourAt({171.5, 30}), keyColour("roadLegend:Island: no way in"));
        QCOMPARE(designer->colourAt({65, -1.5}), keyColour("roadLegend:Served"));
        designer->choose("roadColours", "Speed");
        QCOMPARE(designer->colourAt({65, -1.5}), keyColour("roadLegend:30 to 34 mph"));
    }

    void travelTimeRunsFromTheSelection()
    {
        designer->click("layersTab");
        designer->choose("roadColours", "Travel time");
        CHECK_CONTAINS(designer->reads("roadNote").toStdString(), "Select");
        designer->clickAt({50, 6});
        QCOMPARE(designer->reads("roadNote"), "From The Crown");
        QCOMPARE(designer->colourAt({171.5, 30}), keyColour("roadLegend:No route"));
        // The cab faces east, so the road just behind it is the last that it reaches.
        QVERIFY(qGray(designer->colourAt({40, -1.5})) > qGray(designer->colourAt({65, -1.5})));
    }

    void verdictsAreMarkedAndCounted()
    {
        designer->click("layersTab");
        designer->click("verdictsLayer");
        QCOMPARE(designer->shows("verdictLegend:Own street", "value"), "2");
        QCOMPARE(designer->shows("verdictLegend:Unserved", "value"), "1");
        QCOMPARE(designer->colourAt({140, -6}), keyColour("verdictLegend:Own street"));
        designer->press(QKeySequence("Shift+M"));
        QVERIFY(designer->colourAt({140, -6}) != style::stop.rgb);
    }

    void theCountsOfVerdictsFollowAnEditAndItsUndoing()
    {
        designer->click("layersTab");
        designer->click("verdictsLayer");
        const auto counts = [this] {
            designer->waitUntilSettled();
            return designer->shows("verdictLegend:Own street", "value") + " " +
                   designer->shows("verdictLegend:Disabled", "value");
        };
        Document& document = *designer->editor().document();
        document.apply("Disable",
                       [](Project& project, const Bake& bake) { disableStop(project, bake, PlaceId(0)); });
        QCOMPARE(counts(), "1 1");
        document.undo();
        QCOMPARE(counts(), "2 0");
    }

    void theUnderlayLiesBetweenItsTwoPoints()
    {
        layImage();
        // Six tenths of 255 over the ground's 22.
        CHECK_NEAR(static_cast<double>(qRed(designer->colourAt({90, -15}))), 162.0, 2);
        QVERIFY(!isRed({110, -15}));
        QVERIFY(!isRed({90, -25}));
        designer->click("underlayOpacity");
        CHECK_NEAR(underlay()->opacity, 0.5, 1e-9);
        designer->click("underlayLayer");
        QCOMPARE(designer->colourAt({90, -15}), style::ground.rgb);
        designer->click("underlayLayer");
        designer->click("removeUnderlay");
        QCOMPARE(designer->colourAt({90, -15}), style::ground.rgb);
        designer->press(QKeySequence("Ctrl+Z, Ctrl+Z"));
        QVERIFY(isRed({90, -15}));
    }

    void fourClicksTurnTheUnderlayRound()
    {
        layImage();
        designer->click("placeUnderlay");
        for (const Vec2 spot : {Vec2{50, 30}, Vec2{150, -70}, Vec2{150, -70}, Vec2{50, 30}}) {
            designer->clickAt(spot);
        }
        QVERIFY(isRed({150, -70}));
        QVERIFY(!isRed({50, 30}));
        designer->press(QKeySequence::Undo);
        QVERIFY(isRed({50, 30}));
    }

    void aBadOrMissingImageIsNamed()
    {
        chooseImage(designer->write("notes.png", "not a picture"));
        CHECK_CONTAINS(designer->reads("underlayError").toStdString(), "notes.png: cannot be read");
        QVERIFY(!underlay());
        const QString path = layImage();
        designer->enter("underlayPin2", "0, 0");
        CHECK_CONTAINS(designer->reads("underlayError").toStdString(), "must be apart");
        designer->enter("underlayPin2", "left");
        CHECK_CONTAINS(designer->reads("underlayError").toStdString(), "not two numbers");
        designer->click("removeUnderlay");
        QVERIFY(QFile::remove(path));
        designer->press(QKeySequence::Undo);
        CHECK_CONTAINS(designer->reads("underlayError").toStdString(), "top.png: the image is not there");
    }

    void theProbeMeasuresARouteAndFollowsTheBake()
    {
        designer->startWith(designer->write(
            "slow.level.json", hamlet().replace(R"("id": "high",)", R"("id": "high", "speedKph": 18,)")));
        probe({50, 6}, {80, 0});
        QCOMPARE(designer->reads("routeTitle"), "The Crown  →  High Street");
        CHECK_NEAR(designer->reads("route:Length").chopped(2).toDouble(), 30.0, 0.5);
        QCOMPARE(designer->reads("route:Time"), "0:06");
        QCOMPARE(designer->reads("route:Fare"),
                 moneyText(designer->bake(), designer->bake().settings.fare.tariff.minimum));
        CHECK_NEAR(designer->reads("route:Satnav").chopped(2).toDouble(), 30.0, 3);
        QCOMPARE(designer->shows("speedProfile", "note"), "Mean 11 mph");
        QCOMPARE(designer->colourAt({60, 1.4}), 0x5aa9ffU);
        designer->editor().document()->apply("Drive on the right", [](Project& project, const Bake&) {
            project.settings["rules.driveOn"] = "right";
        });
        designer->waitUntilSettled();
        // The cab now sets off west, for the dead end 50 m away, and has to come back.
        QVERIFY(designer->reads("route:Length").chopped(2).toDouble() > 100);
        designer->click("clearRoute");
        QVERIFY(!designer->sees("route:Length"));
    }

    void theSatnavIsShownBesideTheCabsRoute()
    {
        // 30 m back along a one-way loop: the satnav ignores the arrows, and the cab goes round the block.
        designer->startWith(designer->write("loop.level.json", R"({"format": "kerbside-level", "version": 1,
            "roads": [{"oneWay": true, "closed": true, "points": [{"pos": [0, 0, 0]}, {"pos": [200, 0, 0]},
                      {"pos": [200, 100, 0]}, {"pos": [0, 100, 0]}]}]})"));
        probe({90, 0}, {60, 0});
        CHECK_NEAR(designer->reads("route:Satnav").chopped(2).toDouble(), 30.0, 1);
        CHECK_NEAR(designer->reads("route:Length").chopped(2).toDouble(), 560.0, 15);
        QVERIFY(designer->colourAt({75, 0}) != style::landmark.rgb);
        designer->click("showSatnav");
        QCOMPARE(designer->colourAt({75, 0}), style::landmark.rgb);
        QCOMPARE(designer->colourAt({100, 100}), 0x5aa9ffU);
    }

    void theProbeSaysWhereARouteBreaks()
    {
        probe({50, 6}, {170, 30});
        CHECK_CONTAINS(designer->reads("routeMessage").toStdString(), "Flyover");
        QCOMPARE(designer->reads("frameRoute"), "Go to where it breaks");
        designer->clickAt({140, -6});
        designer->clickAt({20, -120});
        CHECK_CONTAINS(designer->reads("routeMessage").toStdString(), "9 Far Field");
    }

    void aRouteCrossesTheSampleTown()
    {
        designer->startWith(Document::samplePaths().front());
        designer->press(Qt::Key_M);
        designer->press(Qt::Key_P);
        for (const char* name : {"Wenbury Station", "Hollow Farm"}) {
            const auto& places = designer->bake().level->places;
            designer->clickAt(std::ranges::find(places, name, &Place::name)->pos.xy());
        }
        designer->pointAway();
        QCOMPARE(designer->reads("routeTitle"), "Wenbury Station  →  Hollow Farm");
        QVERIFY(designer->sees("route:Fare"));
        if (const QString folder = qEnvironmentVariable("KERBSIDE_SCREENSHOTS"); !folder.isEmpty()) {
            QVERIFY(designer->looks().save(folder + "/route.png"));
        }
    }

    void escapeDropsHalfARoute()
    {
        probe({50, 6}, {30, 60});
        QCOMPARE(designer->reads("hoverText"), "No door or road here");
        QCOMPARE(designer->reads("routeTitle"), "The Crown  →  …");
        designer->press(Qt::Key_Escape);
        QVERIFY(!designer->sees("routeTitle"));
    }
};

QTEST_MAIN(LayersTest)
#include "layers_test.moc"
