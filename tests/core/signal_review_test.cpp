// What a review makes of traffic lights and of queues.
#include "core/review/congestion.h"
#include "core/runtime/network/lane_id.h"
#include "tests/core/review_scene.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

Scene signalled()
{
    Town town;
    town.road({{-500, 0, 0}, {500, 0, 0}});
    town.road({{0, -500, 0}, {0, 500, 0}});
    town.level.junctions.push_back({{0, 0, 0}, Control::Signals});
    return {town.baked()};
}

/// Every turn shows one light until `changeS`, and then the other.
void setLights(Scene& scene, Light first, double changeS, Light second)
{
    for (const auto& [t, light] : {std::pair(0.0, first), std::pair(changeS, second)}) {
        for (const TurnId turn : scene.bake->graph->turns.ids()) {
            if (scene.bake->graph->turns[turn].signal) {
                scene.lights.push_back({t, turn, light});
            }
        }
    }
}

/// It is at the middle of the crossing after 10 s.
void driveThrough(Scene& scene)
{
    scene.drive({-80, 1.4}, east, 8, [&scene](Sample& sample, double /*t*/) {
        sample.edge = laneAt(*scene.bake, {sample.pos.x > -5 ? 100.0 : -100.0, 1.4}, east).edge;
    });
}

} // namespace

class SignalReviewTest : public QObject {
    Q_OBJECT

private slots:
    void crossingTheLineOnRedIsAnIncidentAndOnAmberIsNot()
    {
        for (const auto& [redFromS, found] : {std::pair(5.0, "red-light"), std::pair(9.8, "")}) {
            Scene scene = signalled();
            setLights(scene, Light::Amber, redFromS, Light::Red);
            driveThrough(scene);
            QCOMPARE(scene.found(20), found);
        }
    }

    void aWaitAtRedIsNoStallButOneAtGreenIs()
    {
        Scene scene = signalled();
        setLights(scene, Light::Red, 100, Light::Green);
        scene.stand({-9, 1.4}, east);
        scene.stand({-16, 1.4}, east);
        QCOMPARE(scene.found(110), "");
        QCOMPARE(scene.found(125), "stall");
    }

    void aLogWithNoLightsIsAllowedThePlansLongestRed()
    {
        Scene scene = signalled();
        scene.stand({-9, 1.4}, east);
        // The generated plan has no green for 35 s of each 60, and a stall takes 20 s more.
        QCOMPARE(scene.found(50), "");
        QCOMPARE(scene.found(120), "stall");
    }

    void timeLostAndQueuesAreCountedInTheLaneAndAtItsJunction()
    {
        Scene scene = signalled();
        setLights(scene, Light::Red, 100, Light::Green);
        for (const double x : {-9.0, -16.0, -23.0}) {
            scene.stand({x, 1.4}, east);
        }
        scene.drive({100, 1.4}, east, 8.94);
        const Review review = scene.reviewed(30);
        const Graph& graph = *scene.bake->graph;
        const LaneCongestion& held =
            review.congestion().lanes.at(Lanes::of(laneAt(*scene.bake, {-50, 1.4}, east).edge));
        CHECK_NEAR(held.delayS, 90.0, 3);
        CHECK_NEAR(held.longestQueueM, 20.0, 2);
        CHECK_NEAR(review.congestion().lanes.at(Lanes::of(laneAt(*scene.bake, {50, 1.4}, east).edge)).delayS,
                   0.0, 0.1);
        CHECK_NEAR(graph.junctions[worstJunctions(graph, review.congestion(), false, 1).at(0).junction].pos,
                   Vec3(), 0.1);
    }
};

QTEST_GUILESS_MAIN(SignalReviewTest)
#include "signal_review_test.moc"
