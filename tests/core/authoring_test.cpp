// Making a town in the editor: drawn roads, roundabouts, houses and buildings, and changes to a level's
// roads.
#include "core/base/input_error.h"
#include "core/editing/fixes.h"
#include "core/editing/house_rows.h"
#include "core/editing/outline_editing.h"
#include "core/editing/project_difference.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/level/rings.h"
#include "core/project/merge.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};

Town emptyTown()
{
    return {.level = {.startedEmpty = true}};
}

std::string draw(Town& town, const std::vector<Vec3>& points, RoadShape shape = RoadShape::Straight)
{
    return drawRoad(town.project, *town.baked(), points, shape);
}

RoadPart partAt(const Bake& bake, Vec2 point, Vec2 heading, bool wholeRoad = true)
{
    const Edge& edge = bake.graph->edges[laneAt(bake, point, heading).edge];
    return {edge.road, wholeRoad ? StretchId() : edge.stretch};
}

void change(Town& town, Vec2 point, const RoadChange& what, bool wholeRoad = true)
{
    const auto baked = town.baked();
    changeRoad(town.project, *baked, partAt(*baked, point, east, wholeRoad), what);
}

Road roadAt(const Town& town, Vec2 point, Vec2 heading = east)
{
    const auto baked = town.baked();
    return baked->level->roads[partAt(*baked, point, heading).road];
}

double heightAt(const Town& town, Vec2 point, Vec2 heading = east)
{
    const auto baked = town.baked();
    const LanePoint spot = laneAt(*baked, point, heading);
    return baked->graph->edges[spot.edge].lane.at(spot.alongM).pos.z;
}

/// High Street from (0, 0) to (300, 0), with a side street north from each 100 m.
Town comb()
{
    Town town;
    town.road({{0, 0}, {300, 0}}, "High Street");
    town.road({{100, 0}, {100, 100}}, "First Lane");
    town.road({{200, 0}, {200, 100}}, "Second Lane");
    town.door("1 High Street", {95, 14});
    return town;
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyTownBakesAndNamesItsStreets()
    {
        Town town = emptyTown();
        QVERIFY(town.baked()->problems.empty());
        draw(town, {{0, 0}, {200, 0}});
        draw(town, {{100, 0}, {100, 100}});
        const auto baked = town.baked();
        QCOMPARE(baked->graph->edges.size(), 6U);
        QCOMPARE(baked->level->roads[RoadId(0)].name, "Oak Street");
        QCOMPARE(baked->level->roads[RoadId(1)].name, "Elm Road");
        QVERIFY_THROWS_EXCEPTION(InputError, Town().baked());
    }

    void aCurvedRoadThroughPointsOfACircleFollowsIt()
    {
        Town town = emptyTown();
        std::vector<Vec3> points;
        for (const double angle : {0.0, 0.6, 1.9, 2.6}) {
            points.push_back(atHeight(direction(angle) * 80, 0));
        }
        const std::string id = draw(town, points, RoadShape::Curved);
        const auto curved = town.baked();
        for (const CentrePoint& point : curved->graph->stretches[StretchId(0)].centre) {
            CHECK_NEAR(point.pos.length(), 80, 0.15);
        }
        curveDrawnRoad(town.project, id, false);
        QVERIFY(!town.baked()->level->roads[RoadId(0)].points.front().leave);
    }

    void aRoundaboutReplacesACrossingAndRunsTheRightWay_data()
    {
        QTest::addColumn<QString>("side");
        QTest::addColumn<double>("radiusM");
        QTest::newRow("left") << "left" << 15.0;
        QTest::newRow("right") << "right" << 15.0;
        QTest::newRow("smallest") << "left" << 8.0;
    }

    void aRoundaboutReplacesACrossingAndRunsTheRightWay()
    {
        QFETCH(QString, side);
        QFETCH(double, radiusM);
        Town town;
        town.set("rules.driveOn", side.toStdString());
        town.road({{-100, 0}, {100, 0}}, "High Street");
        town.road({{0, -100}, {0, 100}}, "Cross Street");
        town.road({{-100, 3, 8}, {100, 3, 8}}, "Flyover").shut = true;
        draw(town, {{0, 0}, {radiusM, 0}}, RoadShape::Roundabout);
        const auto baked = town.baked();
        QVERIFY2(baked->problems.empty(),
                 baked->problems.empty() ? "" : baked->problems.front().message.c_str());
        QCOMPARE(baked->graph->stretches.size(), 8U);
        QCOMPARE(baked->graph->shutRoads.size(), 1U);
        for (const Stretch& stretch : baked->graph->stretches) {
            for (const CentrePoint& point : stretch.centre) {
                QVERIFY(point.pos.length() > radiusM - 0.6);
            }
        }
    }

    void aDrawnEndFollowsItsRoadOrIsFlagged()
    {
        Town town = comb();
        draw(town, {{100, 50}, {200, 50}});
        for (RoadPoint& point : town.level.roads[RoadId(2)].points) {
            point.pos.x += 12;
        }
        const auto moved = town.baked();
        CHECK_NEAR(moved->edits.at(0).as<DrawnRoad>()->points.back(), (Vec3{212, 50, 0}), 0.01);
        QCOMPARE(moved->graph->stretches.size(), 8U);
        QVERIFY(problemsWith(*moved, "loose-link").empty());

        town.level.roads[RoadId(2)].points.back().pos.y = 10;
        town.level.roads[RoadId(2)].name = town.level.roads[RoadId(2)].id = "Stub";
        CHECK_CONTAINS(problemsWith(*town.baked(), "loose-link").at(0).message, "drawn onto Second Lane");
        town.fix("loose-link");
        QVERIFY(problemsWith(*town.baked(), "loose-link").empty());
    }

    void deletingADrawnRoadLeavesPlainDeadEnds()
    {
        Town town = emptyTown();
        const std::string spine = draw(town, {{0, 0}, {200, 0}});
        draw(town, {{100, 0}, {100, 100}});
        removeEdit(town.project, spine);
        QVERIFY(town.baked()->problems.empty());
    }

    void aRenamedRoadKeepsItsDoorsAndItsOtherEdits()
    {
        Town town = comb();
        change(town, {50, 0}, {.name = "King Street"});
        change(town, {150, 0}, {.speedMph = 10}, false);
        QCOMPARE(roadAt(town, {250, 0}).name, "King Street");
        QVERIFY(roadAt(town, {150, 0}).speedMps && !roadAt(town, {250, 0}).speedMps);
        const auto baked = town.baked();
        QVERIFY(verdictOf(*baked, "1 High Street").namedStreet);
        QVERIFY(problemsWith(*baked, "orphaned-edit").empty());
        resetRoad(town.project, *baked, partAt(*baked, {50, 0}, east));
        QVERIFY(town.project.edits.empty());
    }

    void aRoadAtTheWrongHeightIsCorrectedAndCanStillBeEdited()
    {
        Town town = comb();
        town.road({{100, 50, 9}, {200, 50, 9}}, "Loft Lane");
        QCOMPARE(problemsWith(*town.baked(), "island").size(), 1U);
        change(town, {150, 50}, {.heightsM = {{0}}});
        QVERIFY(problemsWith(*town.baked(), "island").empty());
        change(town, {150, 50}, {.widthM = 9});
        QCOMPARE(roadAt(town, {150, 50}).widthM, 9.0);
        const auto baked = town.baked();
        resetRoad(town.project, *baked, partAt(*baked, {150, 50}, east));
        QVERIFY(town.project.edits.empty());
    }

    void aRaisedStretchStaysJoinedToTheRestOfItsRoad()
    {
        Town town = comb();
        change(town, {150, 0}, {.heightsM = {{1, 2}}}, false);
        CHECK_NEAR(heightAt(town, {150, 0}), 1.5, 0.05);
        CHECK_NEAR(heightAt(town, {50, 0}), 0.5, 0.05);
        CHECK_NEAR(heightAt(town, {250, 0}), 1, 0.05);
    }

    void roadsThatWereDrawnOntoARaisedRoadRiseWithIt()
    {
        Town town = emptyTown();
        draw(town, {{0, 0}, {200, 0}});
        draw(town, {{100, 0}, {100, 100}});
        change(town, {50, 0}, {.heightsM = {{6}}});
        CHECK_NEAR(heightAt(town, {100, 50}, north), 3, 0.05);
        QVERIFY(problemsWith(*town.baked(), "island").empty());
    }

    void lanesWidenARoadThatIsTooNarrowForThem()
    {
        Town town = comb();
        change(town, {50, 0}, lanesChange(*town.baked(), RoadId(0), {2, 1}));
        const Road road = roadAt(town, {50, 0});
        QCOMPARE(std::pair(road.lanesForward, road.lanesBackward), std::pair(2, 1));
        QCOMPARE(road.widthM, 9.75);
        QVERIFY(!lanesChange(*town.baked(), RoadId(0), {1, 1}).widthM);
        QVERIFY_THROWS_EXCEPTION(InputError, change(town, {50, 0}, {.lanes = {{0, 0}}}));
    }

    void housesAreNumberedOddAndEvenAndKeepClear()
    {
        Town town = emptyTown();
        draw(town, {{0, 0}, {200, 0}});
        draw(town, {{100, 0}, {100, 100}});
        drawBuilding(town.project, *town.baked(), {{20, -30}, {60, -30}, {60, -5}, {20, -5}});
        for (const RoadId road : {RoadId(0), RoadId(1)}) {
            layHouses(town.project, *town.baked(), {road, {Side::Left, Side::Right}});
        }
        const auto baked = town.baked();
        QVERIFY(baked->addressCount() > 35);
        QCOMPARE(baked->stops->served, baked->addressCount());
        QCOMPARE(buildingCount(*baked->level), baked->addressCount() + 1);
        QVERIFY(problemsWith(*baked, "duplicate-address").empty() &&
                problemsWith(*baked, "road-through-building").empty());
        for (const PlaceId id : baked->level->places.ids()) {
            const Place& place = baked->level->places[id];
            QVERIFY(baked->stops->verdicts[id].namedStreet && baked->stops->verdicts[id].walkVia.empty());
            QVERIFY(!place.address.ends_with("Oak Street") ||
                    (std::stoi(place.address) % 2 == 1) == (place.pos.y > 0));
        }
        for (const Area& one : baked->level->areas) {
            for (const Area& other : baked->level->areas) {
                QVERIFY(&one == &other || !ringBox(one.outline).overlaps(ringBox(other.outline)));
            }
        }
        QVERIFY_THROWS_EXCEPTION(InputError, layHouses(town.project, *baked, {RoadId(0), {Side::Left}}));
    }

    void aSecondRowCarriesOnTheNumbersAndFollowsARename()
    {
        Town town;
        town.road({{0, 0}, {200, 0}});
        const auto first = town.baked();
        QCOMPARE(layHouses(town.project, *first, {RoadId(0), {Side::Right}, 0, 36}), 3U);
        layHouses(town.project, *town.baked(), {RoadId(0), {Side::Right}, 100, 112});
        QCOMPARE(town.baked()->level->places[PlaceId(3)].address, "8 Oak Street");
        change(town, {50, 0}, {.name = "Mill Lane"});
        QCOMPARE(town.baked()->level->places[PlaceId(3)].address, "8 Mill Lane");
    }

    void aDrawnBuildingIsWalkedRoundAndLeavesTheGraphAlone()
    {
        Town town = comb();
        town.door("2 High Street", {50, -25});
        const auto before = town.baked();
        drawBuilding(town.project, *before, {{40, -18}, {60, -18}, {60, -1}, {40, -1}});
        const auto after = bake(before->source, town.project, before.get());
        QCOMPARE(after->graph, before->graph);
        QVERIFY(verdictOf(*after, "2 High Street").stop->walkM >
                verdictOf(*before, "2 High Street").stop->walkM + 2);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 drawBuilding(town.project, *after, {{0, 0}, {20, 10}, {20, 0}, {0, 30}}));
        QVERIFY_THROWS_EXCEPTION(InputError, drawMapEdge(town.project, {{0, 0}, {9, 9}}));
    }

    void buildingsAreUndoneAndMergedOneByOne()
    {
        Project base;
        for (const double x : {0.0, 20.0, 40.0}) {
            addBuilding(base, {{x, 0}, {x + 9, 0}, {x, 9}}, 0);
        }
        Project ours = base;
        deleteBuilding(ours, base.buildings[1].id);
        const ProjectDifference step(base, ours);
        QCOMPARE(step.size(), 1U);
        Project undone = ours;
        step.revert(undone);
        QVERIFY(undone == base);

        Project theirs = base;
        theirs.buildings[2].heightM = 30;
        const Project merged = ProjectMerge(ConflictWinner::Ours).projects(&base, ours, theirs);
        QVERIFY(merged.buildings == (std::vector{base.buildings[0], theirs.buildings[2]}));
    }
};

QTEST_GUILESS_MAIN(AuthoringTest)
#include "authoring_test.moc"
