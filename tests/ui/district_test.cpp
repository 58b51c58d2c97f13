// A district is sketched from nothing with the mouse, worked by a fleet, and exported.
#include "core/level/rings.h"
#include "tests/ui/hand.h"

#include <QDir>

#include <set>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class DistrictTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Hand> designer;

    void draw(const std::vector<Vec2>& points)
    {
        for (const Vec2 point : points) {
            designer->clickAt(point);
        }
        designer->clickAt(points.back(), Qt::RightButton);
    }

    const Project& project() { return designer->editor().document()->project(); }

    /// A frame, two avenues across it, twelve short streets, a crescent, a close and a roundabout.
    void drawStreets()
    {
        draw({{-240, -120}, {240, -120}});
        draw({{240, -120}, {240, 120}});
        draw({{240, 120}, {-240, 120}});
        draw({{-240, 120}, {-240, -120}});
        draw({{-240, 0}, {240, 0}});
        draw({{0, -120}, {0, 120}});
        for (const double x : {-180, -120, -60, 60, 120, 180}) {
            draw({{x, 0}, {x, 120}});
            draw({{x, 0}, {x, -120}});
        }
        designer->click("tool:Draw curved roads");
        draw({{-120, 120}, {0, 175}, {120, 120}});
        draw({{-120, -120}, {-100, -160}, {-20, -175}});
        designer->click("tool:Draw roundabouts");
        designer->clickAt({0, 0});
        designer->clickAt({16, 0});
    }

private slots:
    void init()
    {
        designer = std::make_unique<Hand>();
        designer->click("menu:&File");
        designer->click("menuItem:New");
    }

    void cleanup() { designer.reset(); }

    void twentyStreetsAndTwoHundredDoorsAreRunAndExported()
    {
        QVERIFY(designer->sees("emptyTown"));
        drawStreets();
        QVERIFY(!designer->sees("emptyTown"));
        designer->click("tool:Lay rows of houses");
        for (const double x : {-180, -120, -60, 60, 120, 180}) {
            designer->clickAt({x, 60});
            designer->clickAt({x, -60});
        }
        designer->clickAt({0, 175});
        designer->clickAt({0, -130});

        std::set<std::string> names;
        for (const Road& road : designer->bake().level->roads) {
            names.insert(road.name);
        }
        names.erase("");
        QCOMPARE(names.size(), 20U);
        const std::size_t doors = designer->bake().addressCount();
        QVERIFY(doors >= 200);
        QCOMPARE(designer->bake().stops->served, doors);
        // The usual minimum fare suits a larger town.
        designer->click("problemsRow0");
        designer->click("fix:" + designer->firstFix());
        QVERIFY(designer->bake().problems.empty());

        designer->editor().fleet()->skipTo(600);
        designer->waitUntilSettled();
        QVERIFY(!designer->editor().fleet()->figures().charges.empty());
        QVERIFY(designer->editor().fleet()->figures().incidents.empty());
        designer->moveTo({0, -175});
        designer->photograph("district.png");

        const QDir folder = QFileInfo(designer->write("keep", "")).dir();
        designer->click("menu:E&xport");
        designer->click("menuItem:As a level file…");
        designer->enter("savePath", folder.filePath("out"));
        designer->press(QKeySequence::Save);
        designer->enter("savePath", folder.filePath("district"));
        const Project saved = project();
        const std::size_t edges = designer->bake().graph->edges.size();
        designer->startWith(folder.filePath("out/town.level.json"));
        QCOMPARE(designer->bake().stops->served, doors);
        QCOMPARE(designer->bake().graph->edges.size(), edges);
        designer->startWith(folder.filePath("district.kerbside"));
        QVERIFY(project() == saved);
    }

    void everyWorkspaceOpensOnAnEmptyTown()
    {
        for (const char* keys : {"Ctrl+2", "Ctrl+3", "Space", "Ctrl+4", "Ctrl+1"}) {
            designer->press(QKeySequence(keys));
        }
        for (int tool = 0; tool < designer->editor().tools()->labels().size(); ++tool) {
            designer->editor().tools()->choose(tool);
            designer->moveTo({40, 90});
            designer->dragOnMap({40, 90}, {80, 120});
            designer->clickAt({-40, 90});
            designer->press(Qt::Key_Escape);
        }
        QVERIFY(designer->bake().graph->edges.empty());
        QCOMPARE(designer->reads("inspectedTitle"), "New town");
    }

    void aRoadIsNamedRaisedAndGivenLanes()
    {
        draw({{-100, 0}, {0, 0}, {100, 60}});
        designer->enter("edit:roadName:field", "Kiln Road");
        designer->enter("edit:lanes:field", "2 + 1");
        designer->enter("edit:height:field", "0 to 6");
        designer->choose("edit:class:choice", "Main");
        designer->click("edit:curved:tick");
        const Road road = designer->bake().level->roads[RoadId(0)];
        QCOMPARE(road.name, "Kiln Road");
        QCOMPARE(road.lanesForward, 2);
        QCOMPARE(road.points.back().pos.z, 6.0);
        QCOMPARE(road.roadClass, RoadClass::Main);
        QVERIFY(road.points.front().leave);
        designer->enter("edit:lanes:field", "1.5");
        CHECK_CONTAINS(designer->reads("edit:lanes:refusal").toStdString(), "whole number of lanes");
    }

    void shiftSquaresARoadUp()
    {
        designer->clickAt({0, 0});
        designer->shiftClickAt({150, 9});
        designer->press(Qt::Key_Return);
        const std::vector<Vec3> points = project().edits.at(0).as<DrawnRoad>()->points;
        CHECK_NEAR(points.back().y, points.front().y, 0.001);
    }

    void aBuildingIsDrawnReshapedMovedAndDeleted()
    {
        draw({{-100, -100}, {100, 100}});
        designer->click("tool:Draw buildings");
        designer->lookAt({-60, -60}, {60, 60});
        designer->dragOnMap({10, -10}, {50, -10});
        // Its sides run along the road.
        CHECK_NEAR(std::abs(ringArea(project().buildings.at(0).outline)), 800, 40);
        QVERIFY(designer->colourAt({30, -10}) != style::ground.rgb);
        designer->enter("edit:buildingHeight:field", "21");
        QCOMPARE(designer->bake().level->areas.at(0).heightM, 21.0);
        designer->dragOnMap({50, -10}, {58, -10});
        CHECK_NEAR(project().buildings.at(0).outline.at(2), (Vec2{58, -10}), designer->pixelM());
        designer->dragOnMap({30, -10}, {10, 10});
        QVERIFY(designer->hasProblem("road-through-building"));
        designer->clickAt({30, 8}, Qt::RightButton);
        designer->click("rightClick:Delete");
        QVERIFY(project().buildings.empty());
    }

    void aDrawnEdgeTurnsATrapIntoANote()
    {
        draw({{-100, 0}, {100, 0}});
        draw({{0, 0}, {0, 150}});
        designer->press(Qt::Key_O);
        QVERIFY(designer->hasProblem("trap"));
        designer->click("tool:Draw the edge of the map");
        draw({{-150, -50}, {150, -50}, {150, 120}, {-150, 120}});
        QVERIFY(!designer->hasProblem("trap") && designer->hasProblem("map-edge"));
        designer->click("menu:&Road");
        designer->click("menuItem:Remove the drawn edge of the map");
        QVERIFY(designer->hasProblem("trap"));
    }
};

QTEST_MAIN(DistrictTest)
#include "district_test.moc"
