// The designer's edits: what each does, and how it holds on to its object when the level changes.
#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/editing/bake_changes.h"
#include "core/editing/fixes.h"
#include "core/editing/junction_editing.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/fleet/simulation.h"
#include "core/level/move_origin.h"
#include "tests/support/checks.h"
#include "tests/support/graph_rules.h"
#include "tests/support/town.h"

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};

/// A 200 m square with a street across its middle, and a lane from there to the north side.
Town block()
{
    Town town;
    town.road({{0, 0}, {200, 0}}, "South Street");
    town.road({{200, 0}, {200, 200}}, "East Street");
    town.road({{200, 200}, {0, 200}}, "North Street");
    town.road({{0, 200}, {0, 0}}, "West Street");
    town.road({{0, 100}, {200, 100}}, "Middle Street");
    town.road({{100, 100}, {100, 200}}, "Short Lane");
    town.door("1 Middle Street", {70, 106});
    town.door("2 South Street", {50, 6});
    town.set("fare.minimum", "0");
    return town;
}

RoadPart partAt(const Bake& bake, Vec2 point, Vec2 heading, bool wholeRoad)
{
    const Edge& edge = bake.graph->edges[laneAt(bake, point, heading).edge];
    return {edge.road, wholeRoad ? StretchId() : edge.stretch};
}

void change(Town& town, Vec2 point, Vec2 heading, bool wholeRoad, const RoadChange& what)
{
    const auto baked = town.baked();
    changeRoad(town.project, *baked, partAt(*baked, point, heading, wholeRoad), what);
}

/// The speed of the lane that passes within 3 m of a point going that way, or 0 where there is none.
double mphAt(const Bake& bake, Vec2 point, Vec2 heading)
{
    const LanePoint spot = laneAt(bake, point, heading);
    const Waypoint there = bake.graph->edges[spot.edge].lane.at(spot.alongM);
    return distance(there.pos.xy(), point) < 3 ? std::round(toMph(there.speedMps)) : 0;
}

Vec3 stopOf(const Town& town, const std::string& door)
{
    return verdictOf(*town.baked(), door).stop.value().pos;
}

void pin(Town& town, const std::string& door, Vec2 point, Vec2 heading, bool overriding = false)
{
    const auto baked = town.baked();
    pinStop(town.project, *baked, placeCalled(*baked, door), laneAt(*baked, point, heading), overriding);
}

bool hasTurn(const Bake& bake, EdgeId from, EdgeId to)
{
    return std::ranges::any_of(bake.graph->turns,
                               [&](const Turn& turn) { return turn.from == from && turn.to == to; });
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void twoEditsSurviveAnImportAndTheThirdIsOrphanedAndReattached()
    {
        Town town = block();
        change(town, {50, 0}, east, true, {.flow = Flow::Along});
        change(town, {200, 50}, north, true, {.speedMph = 12});
        pin(town, "1 Middle Street", {100, 130}, north);
        QVERIFY(town.baked()->problems.empty());

        // South Street is reversed and split in two, Short Lane is deleted, and every id moves on one.
        Town again = block();
        again.project = town.project;
        again.level.roads[RoadId(0)] = Town().road({{200, 0}, {120, 0}}, "South Street");
        again.level.roads[RoadId(5)] = Town().road({{120, 0}, {0, 0}}, "South Street");
        for (const RoadId id : again.level.roads.ids()) {
            again.level.roads[id].id = town.level.roads[RoadId((id.index() + 1) % 6)].id;
        }
        std::swap(again.level.places[PlaceId(0)].id, again.level.places[PlaceId(1)].id);
        const auto baked = again.baked();
        for (const double x : {50.0, 160.0}) {
            QCOMPARE(mphAt(*baked, {x, 0}, east), 20.0);
            QCOMPARE(mphAt(*baked, {x, 0}, -east), 0.0);
        }
        QCOMPARE(mphAt(*baked, {200, 150}, -north), 12.0);
        QCOMPARE(mphAt(*baked, {0, 150}, north), 20.0);
        const std::vector<Problem> orphans = problemsWith(*baked, "orphaned-edit");
        QCOMPARE(orphans.size(), 1U);
        CHECK_CONTAINS(orphans[0].message, "Stop of 1 Middle Street pinned on Short Lane");

        reattachEdit(again.project, *baked, orphans[0].edit, {30, 103});
        QVERIFY(again.baked()->problems.empty());
        CHECK_NEAR(again.baked()->stops->verdicts[PlaceId(0)].stop.value().pos, Vec3(30, 101.8, 0), 0.01);
    }

    void anEditFollowsItsRoadWhenThatIsMoved()
    {
        Town town = block();
        change(town, {100, 150}, north, true, {.flow = Flow::Against});
        town.level.roads[RoadId(5)] = Town().road({{140, 200}, {140, 100}}, "Short Lane");
        QCOMPARE(mphAt(*town.baked(), {140, 150}, -north), 20.0);
        QCOMPARE(mphAt(*town.baked(), {140, 150}, north), 0.0);
    }

    void anEditNeverJumpsToANamesakeThatTookItsId()
    {
        Town town = gridTown(3);
        for (Road& road : town.level.roads) {
            road.name = "Station Road";
        }
        change(town, {50, 0}, east, true, {.speedMph = 5});
        town.level.roads[RoadId(0)].points = {{{0, 300}}, {{100, 300}}};
        QCOMPARE(problemsWith(*town.baked(), "orphaned-edit").size(), 1U);
    }

    void anEditToOneStretchLeavesTheRestOfItsRoad()
    {
        Town town = block();
        change(town, {50, 100}, east, false, {.flow = Flow::Against, .speedMph = 10});
        const auto baked = town.baked();
        QCOMPARE(mphAt(*baked, {50, 100}, -east), 10.0);
        QCOMPARE(mphAt(*baked, {50, 100}, east), 0.0);
        QCOMPARE(mphAt(*baked, {150, 100}, east), 20.0);
        QCOMPARE(baked->graph->junctions.size(), block().baked()->graph->junctions.size());
        // Reversing it again, then resetting it.
        change(town, {50, 100}, -east, false, {.flow = Flow::Against});
        QCOMPARE(mphAt(*town.baked(), {50, 100}, east), 10.0);
        resetRoad(town.project, *town.baked(), partAt(*town.baked(), {50, 100}, east, false));
        QVERIFY(town.project.edits.empty());
    }

    void cuttingASplineRingKeepsItsShape()
    {
        Town town;
        town.circle({0, 0}, 60);
        town.road(std::vector<Vec3>{atHeight(direction(1) * 60, 0), atHeight(direction(1) * 160, 0)});
        town.road(std::vector<Vec3>{atHeight(direction(4) * 60, 0), atHeight(direction(4) * 160, 0)});
        change(town, {60, 0}, north, false, {.speedMph = 9});
        const auto baked = town.baked();
        QCOMPARE(mphAt(*baked, direction(0.5) * 60, north), 9.0);
        QCOMPARE(mphAt(*baked, direction(-1) * 60, north), 9.0);
        QCOMPARE(mphAt(*baked, {-60, 0}, north), 20.0);
        for (const Stretch& stretch : baked->graph->stretches) {
            for (const CentrePoint& point :
                 roadOf(*baked, stretch.forward) == "r0" ? stretch.centre : std::vector<CentrePoint>()) {
                CHECK_NEAR(point.pos.length(), 60.0, 0.05);
            }
        }
        QCOMPARE(baked->routing->summary.unroutable, 0);
    }

    void aClosedRoadCarriesNoLaneAndCanBeOpened()
    {
        Town town = block();
        change(town, {100, 150}, north, true, {.flow = Flow::Closed});
        const auto baked = town.baked();
        QCOMPARE(mphAt(*baked, {100, 150}, north), 0.0);
        QVERIFY(baked->problems.empty());
        changeRoad(town.project, *baked, {baked->graph->shutRoads.at(0).road}, {.flow = Flow::TwoWay});
        QCOMPARE(mphAt(*town.baked(), {100, 150}, north), 20.0);
        QCOMPARE(town.project.edits.size(), 1U);
    }

    void aBadValueIsRefusedAndChangesNothing()
    {
        Town town = block();
        QVERIFY_THROWS_EXCEPTION(InputError, change(town, {50, 0}, east, true, {.widthM = 0}));
        QVERIFY_THROWS_EXCEPTION(InputError, change(town, {50, 0}, east, true, {.cornerSpeeds = "fast"}));
        QVERIFY_THROWS_EXCEPTION(InputError, drawRoad(town.project, *town.baked(), {{0, 0, 0}}));
        QVERIFY_THROWS_EXCEPTION(InputError, addPlace(town.project, {.address = " "}));
        QVERIFY(town.project.edits.empty());
    }

    void aDrawnRoadJoinsWhatItLandsOnAndCanBeMoved()
    {
        Town town = block();
        const std::string id = drawRoad(town.project, *town.baked(),
                                        {snappedToRoads(*town.baked(), {150, 2}, 5), {150, 100, 0}});
        QCOMPARE(town.baked()->graph->edges.size(), block().baked()->graph->edges.size() + 6);
        moveDrawnRoad(town.project, *town.baked(), id, {{140, 0, 0}, {140, 100, 0}});
        QCOMPARE(mphAt(*town.baked(), {140, 50}, north), 20.0);
    }

    void aTurnCanBeBannedAndARuleLifted()
    {
        Town town;
        town.way({{-100, 0}, {0, 0}}, "a");
        town.way({{0, 0}, {100, 0}}, "b");
        town.way({{0, 0}, {0, 100}}, "c");
        town.rule(TurnRule::Kind::Ban, {"a", "c"});
        const auto baked = town.baked();
        const EdgeId a = laneAt(*baked, {-50, 0}, east).edge;
        const EdgeId b = laneAt(*baked, {50, 0}, east).edge;
        const EdgeId c = laneAt(*baked, {0, 50}, north).edge;
        QCOMPARE(std::ranges::count(baked->graph->closedTurns, ClosedTurn::Why::TurnRule, &ClosedTurn::why),
                 1);
        setTurnAllowed(town.project, *baked, a, c, true);
        setTurnAllowed(town.project, *baked, a, b, false);
        QVERIFY(hasTurn(*town.baked(), a, c) && !hasTurn(*town.baked(), a, b));
        QCOMPARE(town.baked()->routing->summary.unroutable, 0);
        QCOMPARE(brokenRule(*town.baked()), "");
        setTurnAllowed(town.project, *town.baked(), a, b, true);
        QCOMPARE(town.project.edits.size(), 1U);
    }

    void aFalseCrossingCanBeSeparated()
    {
        Town town;
        town.road({{0, 0}, {200, 0}});
        town.road({{100, -100}, {100, 100}});
        const auto baked = town.baked();
        QVERIFY(!canSeparate(*baked, JunctionId(0)));
        separate(town.project, *baked, baked->graph->edges[laneAt(*baked, {50, 0}, east).edge].to);
        QCOMPARE(problemsWith(*town.baked(), "island").size(), 1U);
    }

    void eachFirstFixClearsItsProblem()
    {
        Town town = block();
        town.road({{203, 0}, {300, 0}});
        town.road({{50, -6}, {50, -80}});
        town.oneWay({{0, 200}, {-90, 200}});
        town.circle({100, 220}, 20).roundabout = true;
        town.door("far", {100, -190});
        for (const char* code : {"near-miss", "near-miss", "trap", "wrong-way-roundabout", "unserved",
                                 "overridden-stop", "unserved"}) {
            const std::size_t before = problemsWith(*town.baked(), code).size();
            town.fix(code);
            QCOMPARE(problemsWith(*town.baked(), code).size(), before - 1);
        }
        QCOMPARE(town.baked()->problemCount(Severity::Error), 0U);
    }

    void anIgnoredProblemStopsCountingUntilItIsGone()
    {
        Town town = block();
        town.door("far", {100, -190});
        const auto baked = town.baked();
        QVERIFY_THROWS_EXCEPTION(InputError, ignoreProblem(town.project, *baked, baked->problems.at(0), ""));
        ignoreProblem(town.project, *baked, baked->problems.at(0), "scenery");
        town.door("further", {101.5, -190});
        QCOMPARE(town.baked()->ignored.size(), 1U);
        CHECK_CONTAINS(problemsWith(*town.baked(), "unserved").at(0).message, "further");
        town.level.places[PlaceId(2)].pos.y = -10;
        QCOMPARE(problemsWith(*town.baked(), "orphaned-edit").at(0).severity, Severity::Note);
    }

    void anIllegalPinIsRefusedUnlessItIsAnOverride()
    {
        Town town = block();
        QVERIFY_THROWS_EXCEPTION(InputError, pin(town, "2 South Street", {60, 0}, -east));
        pin(town, "2 South Street", {60, 0}, -east, true);
        CHECK_NEAR(stopOf(town, "2 South Street"), Vec3(60, -1.8, 0), 0.01);
        CHECK_CONTAINS(problemsWith(*town.baked(), "overridden-stop").at(0).message, "wrong side");
    }

    void aPinKeepsItsKerbWhenTheDrivingSideChanges()
    {
        Town town = block();
        pin(town, "2 South Street", {80, 0}, east);
        town.set("rules.driveOn", "right");
        CHECK_NEAR(stopOf(town, "2 South Street"), Vec3(80, 1.8, 0), 0.01);
        CHECK_NEAR(verdictOf(*town.baked(), "2 South Street").stop->forward, -east, 1e-6);
    }

    void movingAStopLaysNoLaneAgain()
    {
        Town town = block();
        const auto before = town.baked();
        pin(town, "2 South Street", {80, 0}, east);
        const auto after = bake(before->source, town.project, before.get());
        QVERIFY(after->graph == before->graph && after->chosenStops == before->chosenStops);
        CHECK_CONTAINS(describeChanges(*before, *after), "1 stop moved");
        QVERIFY(after->stops->verdicts.unsharedWith(before->stops->verdicts) ==
                std::vector{placeCalled(*after, "2 South Street")});
    }

    void disablingAStopLosesOneAndUndoingThatGainsIt()
    {
        Town town = block();
        const auto before = town.baked();
        disableStop(town.project, *before, PlaceId(0));
        const auto after = bake(before->source, town.project, before.get());
        QCOMPARE(after->stops->served, before->stops->served - 1);
        QVERIFY(before->stops->verdicts[PlaceId(0)].stop && after->journeys != before->journeys);
        QVERIFY(describeChanges(*before, *after).starts_with("1 stop lost"));
        QVERIFY(describeChanges(*after, *before).starts_with("1 stop gained"));
    }

    void placesAreAddedMovedRenamedDisabledAndDeleted()
    {
        Town town = block();
        const std::string id = addPlace(town.project, {{150, 6, 0}, "9 South Street"});
        CHECK_NEAR(stopOf(town, id), Vec3(150, 1.8, 0), 0.01);
        changePlace(town.project, *town.baked(), PlaceId(1), {.pos = Vec3{30, -6, 0}, .name = "The Crown"});
        CHECK_NEAR(stopOf(town, "The Crown"), Vec3(30, -1.8, 0), 0.01);
        disableStop(town.project, *town.baked(), PlaceId(1));
        QVERIFY(!verdictOf(*town.baked(), "The Crown").stop && town.baked()->problems.empty());
        deletePlace(town.project, *town.baked(), PlaceId(2));
        deletePlace(town.project, *town.baked(), PlaceId(1));
        QCOMPARE(town.baked()->addressCount(), 1U);
        QCOMPARE(town.project.edits.size(), 1U);
    }

    void noStoppingMovesAStopAlongItsOwnKerbOnly()
    {
        Town town = block();
        town.door("opposite", {50, -6});
        const auto baked = town.baked();
        const LanePoint start = laneAt(*baked, {30, 0}, east);
        paintNoStopping(town.project, *baked, start.edge, start.alongM, start.alongM + 30);
        // Clear of the paint by half a cab, to within a waypoint.
        CHECK_NEAR(stopOf(town, "2 South Street").x, 62.25 + 1.5, 1.5);
        CHECK_NEAR(stopOf(town, "opposite").x, 50.0, 0.01);
        eraseNoStopping(town.project, *town.baked(), start.edge, start.alongM + 15, start.alongM + 25);
        CHECK_NEAR(stopOf(town, "2 South Street").x, 50.0, 0.01);
        QCOMPARE(town.baked()->stops->noStopping.size(), 2U);
    }

    void aCabStartsAtAStartPosition()
    {
        Town town = block();
        addStand(town.project, *town.baked(), StandKind::Start, laneAt(*town.baked(), {33, 100}, -east));
        CHECK_NEAR(Simulation(town.baked(), {.cabs = 3}).cabs()[0].pos, Vec3(33, 98.6, 0), 0.01);
    }

    void aNewExtractIsMovedToTheProjectsOrigin()
    {
        Town town = block();
        town.level.origin = GeoOrigin{-3, 51.5};
        town.project.origin = town.level.origin;
        pin(town, "2 South Street", {80, 0}, east);
        town.level = movedToOrigin(town.level, {-3, 51.51});
        // A hundredth of a degree of latitude there.
        CHECK_NEAR(town.level.roads[RoadId(0)].points[0].pos, Vec3(0, -1112.6, 0), 0.1);
        CHECK_NEAR(stopOf(town, "2 South Street"), Vec3(80, 1.8, 0), 0.01);
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
