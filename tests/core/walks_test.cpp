// How walks go round what is in the way, and the stops and problems that follow.
#include "core/base/parallel.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/export/graph_json.h"
#include "core/export/json_parts.h"
#include "core/runtime/base/random.h"
#include "core/stops/walks.h"
#include "core/walks/walk_map.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::vector<Vec2> box(Vec2 low, Vec2 high)
{
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Area& build(Town& town, Vec2 low, Vec2 high, AreaKind kind = AreaKind::Building)
{
    return town.level.areas.emplace_back(Area{.kind = kind, .outline = box(low, high)});
}

LineFeature& lay(Town& town, LineKind kind, const std::vector<Vec3>& points, double widthM = 0)
{
    return town.level.lines.emplace_back(LineFeature{.kind = kind, .points = points, .widthM = widthM});
}

/// High Street runs east along y = 0, with its north kerb at y = 2.8. Back Lane, with its south kerb at
/// y = 57.2, joins it 400 m to the east.
Town streets()
{
    Town town;
    town.road({{-400, 0}, {400, 0}}, "High Street");
    town.road({{400, 0}, {400, 60}}, "Link");
    town.road({{400, 60}, {-400, 60}}, "Back Lane");
    return town;
}

/// A building from x = -10 to 20 stands between the door and High Street.
Town behindABuilding()
{
    Town town = streets();
    build(town, {-10, 5}, {20, 15});
    town.door("door", {0, 20});
    return town;
}

Stop stopOf(const Town& town, const std::string& door = "door")
{
    return verdictOf(*town.baked(), door).stop.value();
}

std::string sentenceOf(const Town& town)
{
    return describeVerdict(*town.baked()->stops, PlaceId(0));
}

bool isReused(const Bake& bake, const std::string& stage)
{
    return std::ranges::find(bake.timings, stage, &StageTime::stage)->reused;
}

Town builtUp(std::uint64_t seed)
{
    Town town = gridTown(3);
    Random random(seed);
    for (int count = 0; count < 100; ++count) {
        // Within the blocks, clear of the streets.
        const Vec2 block{count % 2 * 100.0, count % 4 < 2 ? 0.0 : 100.0};
        const Vec2 low = block + Vec2{random.between(4, 76), random.between(4, 76)};
        build(town, low, low + Vec2{random.between(4, 20), random.between(4, 20)});
    }
    for (int count = 0; count < 400; ++count) {
        town.door(std::to_string(count), {random.between(0, 200), random.between(0, 200)});
    }
    return town;
}

} // namespace

class WalksTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkGoesRoundABuildingAndStopsWhereItComesOut()
    {
        const auto baked = behindABuilding().baked();
        const Verdict& verdict = verdictOf(*baked, "door");
        CHECK_NEAR(verdict.stop->kerb.xy(), (Vec2{-10.25, 2.8}), 0.01);
        CHECK_NEAR(verdict.walkVia.at(0), (Vec2{-10.25, 15.25}), 0.01);
        CHECK_NEAR(verdict.stop->walkM, std::hypot(10.25, 4.75) + 12.45, 0.01);
        JsonWriter json(Frame::Metres, 0);
        writeVerdictMembers(json.beginObject(), *baked, PlaceId(0));
        std::string text = json.end().finish();
        std::erase(text, ' ');
        CHECK_CONTAINS(text, R"("walk":[[0,20,0],[-10.25,15.25,0],)");
    }

    void aCanopyAndAGreenAreWalkedUnderAndOver()
    {
        Town town = behindABuilding();
        town.level.areas[0].overhead = true;
        build(town, {-10, 5}, {20, 15}, AreaKind::Green);
        CHECK_NEAR(stopOf(town).walkM, 17.2, 1e-3);
    }

    void theShortestRealWalkChoosesTheStreetUnlessOneIsNamed()
    {
        Town town = streets();
        build(town, {-50, 5}, {60, 15});
        town.door("door", {0, 20});
        town.door("1 High Street", {0, 20});
        CHECK_NEAR(stopOf(town).kerb.xy(), (Vec2{0, 57.2}), 0.01);
        CHECK_NEAR(stopOf(town, "1 High Street").kerb.xy(), (Vec2{-50.25, 2.8}), 0.01);
        const std::vector<Kerb> kerbs = nearbyKerbs(*town.baked()->stops, PlaceId(0));
        const auto isLegal = [](const Kerb& kerb) { return kerb.refusal == Refusal::None; };
        CHECK_NEAR(std::ranges::find_if(kerbs, isLegal)->stop.walkM, 37.2, 0.01);
        CHECK_NEAR(kerbs.back().stop.walkM, std::hypot(50.25, 4.75) + 12.45, 0.01);
    }

    void theLimitIsOnTheStraightLineAndALongWayRoundIsOneWarning()
    {
        Town town;
        town.road({{-400, 0}, {400, 0}}, "High Street");
        lay(town, LineKind::Barrier, {{-200, 10}, {300, 10}});
        town.door("door", {0, 20});
        town.door("next door", {5, 20});
        const auto baked = town.baked();
        const Stop stop = verdictOf(*baked, "door").stop.value();
        QVERIFY(distance(stop.kerb.xy(), {0, 20}) <= 100);
        CHECK_NEAR(stop.walkM, 304, 3);
        const std::vector<Problem> warnings = problemsWith(*baked, "long-walk");
        QCOMPARE(warnings.size(), 1U);
        CHECK_CONTAINS(warnings[0].message, "from next door");
        CHECK_CONTAINS(warnings[0].message, "1 other door nearby");
        town.set("stops.longWalkM", "400");
        QVERIFY(problemsWith(*town.baked(), "long-walk").empty());
    }

    void aTerracedHouseIsLeftByItsOwnFrontAndNotBetweenItsNeighbours()
    {
        Town town = streets();
        for (int house = -3; house < 4; ++house) {
            // Some share a wall, and some have a sliver between them.
            build(town, {house * 5.0, 6}, {house * 5.0 + (house % 2 == 0 ? 5 : 4.9), 18});
        }
        town.door("door", {2.5, 12});
        town.door("on the party wall", {5, 6});
        town.door("behind", {0, 19});
        CHECK_NEAR(stopOf(town).walkM, 9.2, 1e-3);
        CHECK_NEAR(stopOf(town, "on the party wall").walkM, 3.2, 1e-3);
        CHECK_NEAR(stopOf(town, "behind").kerb.x, -15.25, 0.01);
    }

    void aDoorOnTheBackWallIsNotLeftThroughTheFront()
    {
        Town town = behindABuilding();
        town.level.places[PlaceId(0)].pos = {0, 15};
        CHECK_NEAR(stopOf(town).kerb.x, -10.25, 0.01);
        CHECK_NEAR(stopOf(town).walkM, 10.25 + 12.45, 0.3);
    }

    void waterRailsAndFencesAreCrossedOnlyWhereThereIsAWayOver_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"lake", "railway land", "canal", "railway", "fence"}) {
            QTest::newRow(name) << name;
        }
    }

    void waterRailsAndFencesAreCrossedOnlyWhereThereIsAWayOver()
    {
        QFETCH(QString, name);
        Town town;
        town.road({{-400, 0}, {400, 0}});
        town.door("door", {0, 30});
        if (name == "lake" || name == "railway land") {
            build(town, {-2000, 10}, {2000, 20}, name == "lake" ? AreaKind::Water : AreaKind::Rail);
        } else {
            const LineKind wide = name == "canal" ? LineKind::Waterway : LineKind::Railway;
            lay(town, name == "fence" ? LineKind::Barrier : wide, {{-2000, 15}, {2000, 15}},
                name == "fence" ? 0 : 10);
        }
        CHECK_CONTAINS(sentenceOf(town), "no way round");
        lay(town, LineKind::Footpath, {{40, 5}, {40, 25}}, 2).level = LineLevel::Bridge;
        CHECK_NEAR(stopOf(town).kerb.x, 39.25, 0.01);
        QVERIFY(problemsWith(*town.baked(), "shut-in").empty());
    }

    void aRailwayOnABridgeIsWalkedUnder()
    {
        Town town = streets();
        lay(town, LineKind::Railway, {{-300, 10}, {300, 10}}, 4).level = LineLevel::Bridge;
        town.door("door", {0, 20});
        CHECK_NEAR(stopOf(town).walkM, 17.2, 1e-3);
    }

    void aBridgeIsNotLeftHalfWayOver()
    {
        Town town;
        town.road({{-400, 0}, {400, 0}});
        build(town, {-2000, 10}, {2000, 30}, AreaKind::Water);
        lay(town, LineKind::Footpath, {{0, 35}, {0, 20}}, 2);
        lay(town, LineKind::Footpath, {{10, 5}, {10, 22}}, 2);
        town.door("door", {0, 40});
        CHECK_CONTAINS(sentenceOf(town), "crosses water");
    }

    void aFootpathLeadsThroughABuildingButNotAlongItsWall()
    {
        Town town = behindABuilding();
        lay(town, LineKind::Footpath, {{-10, 15}, {20, 15}}, 30);
        lay(town, LineKind::Footpath, {{0, 2}, {0, 5}}, 30);
        CHECK_NEAR(stopOf(town).kerb.x, -10.25, 0.01);
        lay(town, LineKind::Footpath, {{3, 2}, {3, 10}, {3, 18}}, 2);
        // The passage is left alone until the way round is much longer.
        CHECK_NEAR(stopOf(town).kerb.x, -10.25, 0.01);
        town.level.areas[0].outline = box({-90, 5}, {90, 15});
        town.level.places[PlaceId(0)].street = "High Street";
        CHECK_NEAR(stopOf(town).kerb.x, 2.65, 0.01);
    }

    void aGapInAFenceIsAGate()
    {
        Town town = streets();
        lay(town, LineKind::Barrier, {{6, 8}, {10, 8}, {10, 25}, {-10, 25}, {-10, 8}, {5, 8}});
        town.door("door", {0, 20});
        CHECK_NEAR(stopOf(town).kerb.x, 5.25, 0.01);
    }

    void aDoorThatIsShutInStaysServedByTheLeastBadWalk()
    {
        Town town = behindABuilding();
        lay(town, LineKind::Barrier, {{-5, 17}, {5, 17}, {5, 25}, {-5, 25}, {-5, 17}});
        build(town, {100, 6}, {140, 40}).holes = {box({110, 12}, {130, 30})};
        town.door("courtyard", {120, 20});
        const auto baked = town.baked();
        // The yard's fence is climbed, and the building beyond it is still walked round.
        QVERIFY(crossedByWalk(*baked->stops, PlaceId(0)) == ObstructionKind::Fence);
        CHECK_NEAR(verdictOf(*baked, "door").stop->kerb.x, -10.25, 0.01);
        CHECK_NEAR(verdictOf(*baked, "courtyard").stop->walkM, 17.2, 0.01);
        const std::vector<Problem> notes = problemsWith(*baked, "shut-in");
        QCOMPARE(notes.size(), 1U);
        QVERIFY(notes[0].severity == Severity::Note);
        CHECK_CONTAINS(notes[0].message,
                       "courtyard has no way on foot to its stop, so its walk crosses a building. 1 other");
    }

    void aShopThatNeighboursSurroundBreaksOutThroughOneAndGoesRoundTheRest()
    {
        Town town = behindABuilding();
        build(town, {-2, 30}, {2, 34});
        build(town, {-5, 27}, {5, 37}).holes = {box({-2, 30}, {2, 34})};
        town.level.places[PlaceId(0)] = {.id = "door", .pos = {0, 32}, .street = "High Street"};
        town.level.areas.push_back({.outline = box({-30, 45}, {30, 55})});
        CHECK_CONTAINS(sentenceOf(town), "crosses a building");
        CHECK_NEAR(stopOf(town).kerb.x, -10.25, 0.01);
    }

    void aKerbThatLiesInABuildingIsReachedFromTheRoad()
    {
        Town town = behindABuilding();
        town.level.areas[0].outline = box({-10, 2.5}, {20, 15});
        pinStop(town.project, *town.baked(), PlaceId(0), laneAt(*town.baked(), {0, 1}, {1, 0}), false);
        const auto baked = town.baked();
        QVERIFY(!crossedByWalk(*baked->stops, PlaceId(0)));
        CHECK_NEAR(verdictOf(*baked, "door").walkVia.back(), (Vec2{0, 2.2}), 0.1);
    }

    void aPinnedStopGetsItsRealWalk()
    {
        Town town = behindABuilding();
        pinStop(town.project, *town.baked(), PlaceId(0), laneAt(*town.baked(), {0, 1}, {1, 0}), false);
        const auto baked = town.baked();
        QCOMPARE(verdictOf(*baked, "door").walkVia.size(), 2U);
        CHECK_NEAR(stopOf(town).walkM, std::hypot(10.25, 4.75) + 10.5 + std::hypot(10.25, 1.95), 0.01);
        CHECK_CONTAINS(sentenceOf(town), "a walk of 32.2 m");
    }

    void aCrowdedKerbIsOneWarningWhichMovingAStopClears()
    {
        Town town = streets();
        town.set("stops.crowdedDoors", "5");
        for (int flat = 0; flat < 6; ++flat) {
            town.door("Flat " + std::to_string(flat), {flat * 0.8, 10});
            town.door("House " + std::to_string(flat), {flat * 5.0, -10});
        }
        const auto baked = town.baked();
        QCOMPARE(problemsWith(*baked, "crowded-kerb").size(), 1U);
        CHECK_CONTAINS(problemsWith(*baked, "crowded-kerb")[0].message, "High Street serves 6 doors");
        pinStop(town.project, *baked, PlaceId(0), laneAt(*baked, {-20, 1}, {1, 0}), false);
        QVERIFY(problemsWith(*town.baked(), "crowded-kerb").empty());
    }

    void whatIsInTheWayIsIndexedAgainOnlyForARoadDrawnOverIt()
    {
        Town town;
        town.road({{-400, 0}, {400, 0}});
        build(town, {-2000, 10}, {2000, 20}, AreaKind::Water);
        town.door("door", {0, 30});
        const auto first = town.baked();
        changeRoad(town.project, *first, {RoadId(0)}, {.widthM = 7});
        changePlace(town.project, *first, PlaceId(0), {.name = "Home"});
        drawRoad(town.project, *first, {{200, 0}, {200, -50}});
        const auto second = bake(first->source, town.project, first.get());
        QVERIFY(isReused(*second, "walks") && !isReused(*second, "stops"));
        QVERIFY(crossedByWalk(*second->stops, PlaceId(0)));
        drawRoad(town.project, *second, {{150, 0}, {150, 50}});
        const auto third = bake(first->source, town.project, second.get());
        QVERIFY(!isReused(*third, "walks"));
        QVERIFY(!crossedByWalk(*third->stops, PlaceId(0)));
    }

    void noLegalSpotHasAShorterWalkThanTheStop()
    {
        const auto baked = builtUp(1).baked();
        const WalkMap map(*baked->level);
        int compared = 0;
        for (const PlaceId id : baked->level->places.ids()) {
            const Verdict& verdict = baked->stops->verdicts[id];
            // A far wall of the door's own building costs more than its distance.
            if (verdict.walkVia.empty() || verdict.namedStreet || crossedByWalk(*baked->stops, id) ||
                !map.obstructionsAt(baked->level->places[id].pos.xy()).empty()) {
                continue;
            }
            for (const KerbRun& run : kerbRuns(*baked->stops, id, verdict.stop->walkM)) {
                const WalkedKerb other =
                    walkToKerb(*baked->stops, id, {run.edge, (run.fromM + run.toM) / 2}, KerbSide::Near);
                if (other.kerb.refusal == Refusal::None && !other.crosses &&
                    map.obstructionsAt(other.kerb.stop.kerb.xy()).empty()) {
                    QVERIFY2(other.kerb.stop.walkM > verdict.stop->walkM - 1.5,
                             baked->level->places[id].id.c_str());
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 20);
    }

    void walksAreTheSameOnAnyNumberOfThreads()
    {
        std::string alone;
        std::string together;
        withThreads(1, [&] { alone = graphJson(*builtUp(2).baked()); });
        withThreads(4, [&] { together = graphJson(*builtUp(2).baked()); });
        CHECK_CONTAINS(alone, "a walk of");
        QVERIFY(alone == together);
    }
};

QTEST_APPLESS_MAIN(WalksTest)
#include "walks_test.moc"
