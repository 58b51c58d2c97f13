// Roads of several lanes: how they are laid and linked, and how drivers use them.
#include "core/base/units.h"
#include "core/editing/control_editing.h"
#include "core/review/review.h"
#include "core/runtime/network/lane_id.h"
#include "tests/core/traffic_scene.h"
#include "tests/support/checks.h"
#include "tests/support/graph_rules.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Lanes of 3.5 m at 10 m/s. Traffic keeps left, so eastbound lanes lie at positive y.
void addLanes(Town& town, const std::vector<Vec3>& points, int forward, int backward)
{
    Road& road = town.road(points);
    road.lanesForward = forward;
    road.lanesBackward = backward;
    road.widthM = 3.5 * (forward + backward);
    road.roadClass = RoadClass::Main;
    road.speedMps = 10;
}

/// Two lanes each way from x = -300 to 300, and a side street to the north and to the south of the origin.
Town avenue()
{
    Town town;
    addLanes(town, {{-300, 0}, {300, 0}}, 2, 2);
    town.road({{0, -200}, {0, 200}});
    return town;
}

std::vector<LanePair> linksFromTheWest(const Bake& bake, Vec2 heading)
{
    return laneLinksOf(*bake.graph, laneAt(bake, {-100, 0}, east).edge,
                       laneAt(bake, heading * 100, heading).edge);
}

Trip turningSouthFrom(double x)
{
    return {{{x, 0}, east}, {{0, -100}, -north}, 10};
}

} // namespace

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void lanesShareTheWidthAndAreCountedFromTheKerb()
    {
        for (const double side : {1.0, -1.0}) {
            Town town;
            addLanes(town, {{0, 0}, {300, 0}}, 3, 1);
            town.set("rules.driveOn", side > 0 ? "left" : "right");
            const auto bake = town.baked();
            const Lanes lanes(*bake->graph);
            const EdgeId edge = laneAt(*bake, {150, 0}, east).edge;
            QCOMPARE(bake->graph->laneCount(), 4U);
            for (std::size_t lane = 0; lane < 3; ++lane) {
                CHECK_NEAR(lanes[lanes.of(edge, lane)].at(100).pos.y,
                           side * (5.25 - 3.5 * static_cast<double>(lane)), 0.01);
            }
            CHECK_NEAR(bake->graph->edges[bake->graph->edges[edge].opposite].lane.at(100).pos.y, side * -5.25,
                       0.01);
        }
    }

    void lanesTooNarrowForTwoCabsAreFewerAndReported()
    {
        Town town;
        addLanes(town, {{0, 0}, {300, 0}}, 2, 2);
        town.level.roads[RoadId(0)].widthM = 6;
        const auto bake = town.baked();
        QCOMPARE(bake->graph->laneCount(), 2U);
        QCOMPARE(problemsWith(*bake, "narrow-lanes").size(), 1U);
    }

    void eachTurnLeavesFromTheLaneOnItsSide()
    {
        const auto bake = avenue().baked();
        QVERIFY(linksFromTheWest(*bake, north) == (std::vector<LanePair>{{0, 0}}));
        QVERIFY(linksFromTheWest(*bake, east) == (std::vector<LanePair>{{0, 0}, {1, 1}}));
        QVERIFY(linksFromTheWest(*bake, -north) == (std::vector<LanePair>{{1, 0}}));
    }

    void paintedArrowsDecideWhichLanesTurn()
    {
        Town town = avenue();
        town.level.laneArrows.push_back({{{0, 0, 0}, east}, {{pi / 2, 0}, {-pi / 2}}});
        QVERIFY(linksFromTheWest(*town.baked(), east) == (std::vector<LanePair>{{0, 0}}));
    }

    void theDesignerLinksLanesAndUnlinkingTheLastBansTheTurn()
    {
        Town town = avenue();
        const auto set = [&town](const std::vector<LanePair>& pairs) {
            const auto bake = town.baked();
            setLaneLinks(town.project, *bake, laneAt(*bake, {-100, 0}, east).edge,
                         laneAt(*bake, {0, -100}, -north).edge, pairs);
            return linksFromTheWest(*town.baked(), -north) == pairs;
        };
        QVERIFY(set({{0, 0}, {1, 0}}));
        QVERIFY(set({}));
        QVERIFY(set({{0, 0}}));
    }

    void aCabSteersAcrossForItsTurnAndIsOnItsLineThroughout()
    {
        Scene scene(avenue(), {turningSouthFrom(-250)});
        QVERIFY(scene.play(60));
        QVERIFY(scene.isParked(0));
        CHECK_NEAR(scene.nearest(0, {-15, 0}).first.pos.y, 1.75, 0.1);

        std::vector<Sample> track = scene.track(0);
        for (std::size_t step = 1; step < track.size(); ++step) {
            track[step].t = 0.05 * static_cast<double>(step);
            // The body points along its path, so it is steered across and does not slide.
            const Vec2 moved = (track[step].pos - track[step - 1].pos).xy();
            QVERIFY(track[step].pos.x > -15 || std::abs(direction(track[step].heading).cross(moved)) < 0.03);
        }
        Review review(avenue().baked());
        review.add(track);
        review.finish();
        QVERIFY(review.incidents().empty());
        QVERIFY(review.laneError().maxM < 0.4);
    }

    void aCabComesBackToTheKerbForItsStop()
    {
        Scene scene(avenue(), {{{{0, 100}, -north}, {{-120, 0}, -east}}});
        QVERIFY(scene.play(70));
        QVERIFY(scene.isParked(0));
        // The kerb is at 7 m, less half a cab and the gap.
        CHECK_NEAR(scene.now(0).pos.xy(), Vec2(-120, -6), 0.1);
    }

    void aStandingCabIsPassedInTheEmptyLane()
    {
        Scene scene(avenue(), {eastwards(-120, -120), eastwards(-280, 200, 10)});
        QVERIFY(scene.play(70));
        QVERIFY(scene.isParked(1));
        QVERIFY(scene.slowestWithin(1, {-120, 0}, 60) > 5);
    }

    void whereALaneEndsTwoQueuesMergeInTurn()
    {
        Town town;
        addLanes(town, {{-400, 0}, {-100, 0}}, 2, 2);
        addLanes(town, {{-100, 0}, {500, 0}}, 1, 1);
        town.road({{-140, -100}, {-140, 100}});
        town.level.junctions.push_back({{-140, 0, 0}, Control::Signals});
        std::vector<Trip> trips;
        trips.reserve(16);
        for (int cab = 0; cab < 16; ++cab) {
            trips.push_back(eastwards(-250 - 8 * cab, 450 - 10 * cab));
        }
        Scene scene(town, trips);
        QVERIFY(scene.play(260));
        int inTheOuterLane = 0;
        for (std::size_t cab = 0; cab < trips.size(); ++cab) {
            QVERIFY(scene.now(cab).pos.x > 0);
            inTheOuterLane += scene.nearest(cab, {-150, 3.5}).first.pos.y < 3.5 ? 1 : 0;
        }
        QVERIFY(inTheOuterLane > 0);
    }

    void aCabThatCannotGetAcrossGoesOnAndComesRound()
    {
        Scene scene(avenue(), {turningSouthFrom(-14)});
        QVERIFY(scene.play(200));
        QVERIFY(scene.isParked(0));
        QVERIFY(std::ranges::any_of(scene.track(0),
                                    [](const Sample& at) { return at.pos.x > 100 || at.pos.y > 100; }));
    }

    void randomTownsWithLanesAndSignalsKeepEveryRule()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Town town = withLanesAndSignals(randomTown(seed), seed);
            town.set("rules.driveOn", seed % 2 == 0 ? "left" : "right");
            const auto bake = town.baked();
            QCOMPARE(brokenRule(*bake), "");
            const Lanes lanes(*bake->graph);
            for (const LaneId id : lanes.ids()) {
                if (lanes.turn(id)) {
                    CHECK_NEAR(lanes[id].waypoints.front().pos, lanes[lanes.before(id)].waypoints.back().pos,
                               0.01);
                    CHECK_NEAR(lanes[id].waypoints.back().pos, lanes[lanes.after(id)].waypoints.front().pos,
                               0.01);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(LanesTest)
#include "lanes_test.moc"
