// The ground beside the roads, and the bake's warnings of drops and of obstacles in lanes.
#include "core/editing/fixes.h"
#include "core/editing/stop_editing.h"
#include "core/ground/ground.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QTest>

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// 300 m east at a height of 5 m, with a stated drop at each end.
Town causeway(double widthM, double dropM)
{
    Town town;
    Road& road = town.road({{0, 0, 5}, {300, 0, 5}}, "Causeway");
    road.widthM = widthM;
    for (RoadPoint& point : road.points) {
        point.dropM = dropM;
    }
    return town;
}

std::size_t countOf(const Town& town, const std::string& code)
{
    return problemsWith(*town.baked(), code).size();
}

/// High Street runs east along y = 0 at a height of `roadZ`, past or through a building 8 m high.
Town streetAndBuilding(Vec2 low, Vec2 high, double roadZ = 0)
{
    Town town;
    town.road({{0, 0, roadZ}, {300, 0, roadZ}}, "High Street").widthM = 6;
    town.level.areas.push_back({.outline = {low, {high.x, low.y}, high, {low.x, high.y}}, .heightM = 8});
    return town;
}

bool reusedHazards(const Bake& bake)
{
    return std::ranges::find(bake.timings, "hazards", &StageTime::stage)->reused;
}

} // namespace

class HazardsTest : public QObject {
    Q_OBJECT

private slots:
    void aSwerveBesideADropMustFitTheWholeBody()
    {
        // On a 6.2 m road the kerb is 1.55 m from the lane, and the body reaches 1.75 + 0.9 m.
        const std::vector<Problem> narrow = problemsWith(*causeway(6.2, 3).baked(), "swerve-drop");
        QCOMPARE(narrow.size(), 1U);
        CHECK_CONTAINS(narrow[0].message, "A cab could fall off Causeway.");
        CHECK_CONTAINS(narrow[0].message, "1.1 m past the road's edge, above a drop of up to 3.0 m");
        QCOMPARE(countOf(causeway(10.4, 3), "swerve-drop"), 1U);
        QCOMPARE(countOf(causeway(10.8, 3), "swerve-drop"), 0U);
        QCOMPARE(countOf(causeway(5.6, 0.5), "swerve-drop"), 0U);

        Town timid = causeway(5.6, 3);
        timid.set("probe.swerveM", "0.5");
        QCOMPARE(countOf(timid, "swerve-drop"), 0U);
    }

    void aDropIsFoundAtTheEndThatStatesItWhicheverWayTheRoadIsDrawn()
    {
        for (const double startX : {0.0, 300.0}) {
            Town town;
            Road& road = town.road({{startX, 0, 5}, {300 - startX, 0, 5}});
            road.points[0].dropM = 4;
            road.points[1].dropM = 0;
            const auto baked = town.baked();
            QVERIFY(std::abs(problemsWith(*baked, "swerve-drop").at(0).pos->x - startX) < 15);
            const Ground ground(baked->level, baked->graph);
            QVERIFY(std::abs(ground.terrainAt({mix(startX, 300 - startX, 0.25), 5, 5}) - 2) < 0.01);
        }
    }

    void withNoDropStatedTheGroundIsAsLowAsTheRoadsAndDoorsNearby()
    {
        Town town;
        town.road({{0, 0, 5}, {300, 0, 5}}, "Viaduct");
        QCOMPARE(countOf(town, "swerve-drop"), 0U);

        Town overDoor = town;
        overDoor.door("1 Below", {100, 15, 0});
        QVERIFY(std::abs(problemsWith(*overDoor.baked(), "swerve-drop").at(0).pos->x - 100) < 5);

        town.road({{200, -100, 0}, {200, 100, 0}}, "Under");
        const auto baked = town.baked();
        const std::vector<Problem> overRoad = problemsWith(*baked, "swerve-drop");
        QCOMPARE(overRoad.size(), 1U);
        QCOMPARE(baked->level->roads[overRoad[0].road].name, "Viaduct");

        const Ground ground(baked->level, baked->graph);
        QCOMPARE(ground.deckAt({200, 0}, -10, 10), 5);
        QCOMPARE(ground.deckAt({200, 0}, -10, 2), 0);
        QVERIFY(!ground.deckAt({150, 3}, -10, 10));

        // A stated drop wins, as where the road below is in a tunnel.
        for (RoadPoint& point : town.level.roads[RoadId(0)].points) {
            point.dropM = 0;
        }
        QCOMPARE(countOf(town, "swerve-drop"), 0U);
    }

    void aHillsideIsNoDrop()
    {
        Town town = gridTown(3);
        for (Road& road : town.level.roads) {
            for (RoadPoint& point : road.points) {
                point.pos.z = point.pos.x / 10;
            }
        }
        for (Place& place : town.level.places) {
            place.pos.z = place.pos.x / 10;
        }
        QCOMPARE(countOf(town, "swerve-drop"), 0U);
    }

    void anObstacleCountsOnlyWhereABodyWouldTouchIt()
    {
        // The lanes are at y = 1.4 and -1.4, and the body is 0.9 m to each side of them.
        const auto warnings = [](const Obstacle& obstacle) {
            Town town;
            town.road({{0, 0, 5}, {300, 0, 5}});
            town.level.obstacles.push_back(obstacle);
            return countOf(town, "obstacle-in-lane");
        };
        QCOMPARE(warnings({"bin", {100, 2.5, 5}, 0.3, 1}), 1U);
        QCOMPARE(warnings({"bin", {100, 2.7, 5}, 0.3, 1}), 0U);
        QCOMPARE(warnings({"pillar that holds it up", {100, 1, 0}, 1, 4.5}), 0U);
        QCOMPARE(warnings({"pillar that goes through", {100, 1, 0}, 1, 9}), 1U);
        QCOMPARE(warnings({"sign overhead", {100, 1, 9}, 1, 1}), 0U);
    }

    void aStreetGetsOneWarningAndAJunctionsObstacleIsToldOnce()
    {
        Town town;
        town.road({{-200, 0, 0}, {200, 0, 0}}, "High Street");
        town.road({{0, -200, 0}, {0, 200, 0}}, "Cross Street");
        town.level.obstacles = {{"fountain", {0, 0, 0}, 1, 2}};
        QCOMPARE(countOf(town, "obstacle-in-lane"), 1U);

        town.level.obstacles = {
            {"a", {-100, 2, 0}, 0.3, 1}, {"b", {50, 1.4, 0}, 0.3, 1}, {"c", {90, -2, 0}, 0.3, 1}};
        const std::vector<Problem> found = problemsWith(*town.baked(), "obstacle-in-lane");
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].message,
                 "An obstacle stands 1.2 m into a cab's way on High Street. That road has 2 more.");
    }

    void aRoadThroughBuildingsIsWarnedOfOnce()
    {
        Town town = streetAndBuilding({100, -10}, {120, 10});
        const Problem one = problemsWith(*town.baked(), "road-through-building").at(0);
        QCOMPARE(one.message, "High Street runs through a building for 20 m.");
        CHECK_NEAR(one.pos->x, 110.0, 10);
        town.level.areas.push_back(streetAndBuilding({200, -10}, {210, 10}).level.areas[0]);
        town.level.areas[0].holes = {{{105, -5}, {110, -5}, {110, 5}, {105, 5}}};
        const std::vector<Problem> both = problemsWith(*town.baked(), "road-through-building");
        QCOMPARE(both.size(), 1U);
        QCOMPARE(both[0].message, "High Street runs through 2 buildings for 25 m.");
    }

    void aBuildingCountsOnlyWhereACabWouldHitIt()
    {
        const std::string code = "road-through-building";
        QCOMPARE(countOf(streetAndBuilding({100, 1}, {120, 10}), code), 1U);
        QCOMPARE(countOf(streetAndBuilding({100, 3}, {120, 10}), code), 0U);
        for (const auto& [roadZ, count] : {std::pair{6.0, 1U}, {8.0, 0U}, {-1.0, 1U}, {-4.0, 0U}}) {
            QCOMPARE(countOf(streetAndBuilding({100, -10}, {120, 10}, roadZ), code), count);
        }
        Town town = streetAndBuilding({100, -10}, {120, 10});
        town.level.lines.push_back({.points = {{100, 0, 0}, {120, 0, 0}}, .widthM = 6});
        QCOMPARE(countOf(town, code), 1U);
        town.level.lines[0].level = LineLevel::Tunnel;
        QCOMPARE(countOf(town, code), 0U);
        town.level.lines.clear();
        town.level.areas[0].overhead = true;
        QCOMPARE(countOf(town, code), 0U);
        town.level.areas[0] = {.kind = AreaKind::Green, .outline = town.level.areas[0].outline};
        QCOMPARE(countOf(town, code), 0U);
    }

    void aMapsBuildingCountsWhereCabsTurnRound()
    {
        const auto warningsBeside = [](double fromX, double toX) {
            Town town;
            town.road({{0, 0, 0}, {200, 0, 0}}, "Mews");
            town.level.origin = GeoOrigin{51.5, -3};
            town.level.areas.push_back({.outline = {{fromX, 1}, {toX, 1}, {toX, 9}, {fromX, 9}}});
            return countOf(town, "road-through-building");
        };
        QCOMPARE(warningsBeside(90, 110), 0U);
        QCOMPARE(warningsBeside(180, 210), 1U);
    }

    void anEditToAStopDoesNotLookForHazardsAgain()
    {
        Town town = causeway(5.6, 3);
        town.door("1 Causeway", {100, 6, 5});
        town.level.obstacles.push_back({"bin", {200, 1, 5}, 0.3, 1});
        const auto first = town.baked();
        ignoreProblem(town.project, *first, problemsWith(*first, "swerve-drop").at(0), "it has a wall");
        const auto ignoring = bake(first->source, town.project, first.get());
        QVERIFY(reusedHazards(*ignoring) && problemsWith(*ignoring, "swerve-drop").empty());

        Project moved;
        pinStop(moved, *first, PlaceId(0), laneAt(*first, {120, 1.4}, {1, 0}), false);
        const auto second = bake(first->source, moved, ignoring.get());
        QVERIFY(reusedHazards(*second));
        QVERIFY(
            std::ranges::equal(first->problems, second->problems, {}, &Problem::message, &Problem::message));
        QVERIFY(second->problems.size() == 2 && second->problems[1].edit.empty());

        moved.settings["probe.swerveM"] = "0.2";
        QVERIFY(problemsWith(*bake(first->source, moved, second.get()), "swerve-drop").empty());
    }
};

QTEST_GUILESS_MAIN(HazardsTest)
#include "hazards_test.moc"
