// Junction control: what the bake makes of it, and how drivers obey it.
#include "core/base/units.h"
#include "core/editing/control_editing.h"
#include "core/fleet/simulation.h"
#include "core/runtime/network/conflict_map.h"
#include "tests/core/traffic_scene.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr double limitMps = 13.4;

/// Two main roads at 30 mph, with `lanes` lanes of 3.5 m each way, that reach 3 km from the origin.
Town crossing(Control control, int lanes = 1)
{
    Town town;
    for (const Vec2 end : {east, north}) {
        Road& road = town.road({atHeight(end * -3000, 0), atHeight(end * 3000, 0)});
        road.roadClass = RoadClass::Main;
        road.speedMps = limitMps;
        road.lanesForward = road.lanesBackward = lanes;
        road.widthM = 7 * lanes;
    }
    town.level.junctions.push_back({{0, 0, 0}, control});
    return town;
}

/// The groups whose approaches run along a line, either way.
SignalGroups groupsAlong(const Graph& graph, Vec2 line)
{
    SignalGroups groups = 0;
    const SignalSet& set = graph.signalSets[SignalId(0)];
    for (std::size_t group = 0; group < set.groups.size(); ++group) {
        const Vec2 forward = direction(graph.edges[set.groups[group].approach].lane.waypoints.back().heading);
        groups |= std::abs(forward.dot(line)) > 0.9 ? groupBit(group) : 0;
    }
    return groups;
}

/// East and west have green from 0 s. Each green is followed by 3 s of amber and 2 s of all-red.
Town planned(double eastS, double northS, int lanes = 1, bool actuated = false)
{
    Town town = crossing(Control::Signals, lanes);
    const auto bake = town.baked();
    setSignalPlan(town.project, *bake, SignalId(0),
                  SignalPlan{.stages = {{groupsAlong(*bake->graph, east), eastS},
                                        {groupsAlong(*bake->graph, north), northS}},
                             .amberS = 3,
                             .allRedS = 2,
                             .actuated = actuated});
    return town;
}

Trip northwards(double fromY, double speedMps = 0)
{
    return {{{0, fromY}, north}, {{0, 300}, north}, speedMps};
}

/// Of the cars that join a standing queue, how many cross in an hour of green, over three greens of 30 s.
double flowPerHour(int lanes)
{
    std::vector<Trip> trips;
    const int queued = 55 * lanes;
    trips.reserve(static_cast<std::size_t>(queued));
    for (int cab = 0; cab < queued; ++cab) {
        trips.push_back({{{0, -100 - 26.0 * cab}, north}, {{0, 2900 - 7.0 * cab}, north}, limitMps});
    }
    // The queue forms during a long first red.
    Town town = planned(30, 30, lanes);
    town.project.junctions[0].plan->offsetS = 30;
    Scene scene(town, trips);
    const bool isClean = scene.play(30 + 35);
    const auto across = [&] {
        int count = 0;
        for (std::size_t cab = 0; cab < trips.size(); ++cab) {
            count += scene.now(cab).pos.y > 0 ? 1 : 0;
        }
        return count;
    };
    const int before = across();
    return isClean && scene.play(3 * 70 - 10) ? (across() - before) * 3600.0 / 90 : 0;
}

} // namespace

class SignalsTest : public QObject {
    Q_OBJECT

private slots:
    void theCrossingOfTwoDualCarriagewaysIsOneSet()
    {
        Town town;
        for (const Vec2 along : {east, north, -east, -north}) {
            const Vec2 side = along.left() * 9;
            Road& road = town.oneWay({atHeight(along * -300, 0), atHeight(side - along * 250, 0),
                                      atHeight(side + along * 250, 0), atHeight(along * 300, 0)});
            road.roadClass = RoadClass::Main;
            road.lanesForward = 2;
        }
        town.level.junctions.push_back({{9, 9, 0}, Control::Signals});
        const auto bake = town.baked();
        QCOMPARE(bake->graph->signalSets.size(), 1U);
        for (const Junction& junction : bake->graph->junctions) {
            QCOMPARE(junction.control == Control::Signals, junction.pos.length() < 30);
        }
    }

    void aGeneratedPlanServesEveryGroupAndNoTwoThatCrossTogether()
    {
        int sets = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const auto bake = withLanesAndSignals(randomTown(seed), seed).baked();
            const Graph& graph = *bake->graph;
            for (const SignalSet& set : graph.signalSets) {
                SignalGroups served = 0;
                for (const SignalStage& stage : set.plan.stages) {
                    served |= stage.green;
                    std::vector<Vec2> green;
                    for (std::size_t group = 0; group < set.groups.size() && set.junctions.size() == 1;
                         ++group) {
                        if ((stage.green & groupBit(group)) != 0) {
                            green.push_back(direction(
                                graph.edges[set.groups[group].approach].lane.waypoints.back().heading));
                            // Only approaches that face each other, or run side by side, share a green.
                            QVERIFY(std::abs(green.back().dot(green.front())) > 0.5);
                        }
                    }
                }
                QCOMPARE(served, groupBit(set.groups.size()) - 1);
                QVERIFY(set.plan.amberS >= 3 && set.plan.allRedS >= 1);
                ++sets;
            }
        }
        QVERIFY(sets > 12);
    }

    void anUnsafePlanIsAnErrorAndDoesNotRun()
    {
        const std::vector<std::function<void(PlanEdit&)>> faults{
            [](PlanEdit& plan) { plan.stages[0].green.push_back(plan.stages[1].green[0]); },
            [](PlanEdit& plan) { plan.stages[1].green.clear(); }, [](PlanEdit& plan) { plan.amberS = 0.5; }};
        QVERIFY(problemsWith(*planned(20, 30).baked(), "unsafe-signals").empty());
        for (const auto& fault : faults) {
            Town town = planned(20, 30);
            fault(town.project.junctions[0].plan.value());
            const auto bake = town.baked();
            QVERIFY(problemsWith(*bake, "unsafe-signals").at(0).severity == Severity::Error);
            QVERIFY(bake->graph->signalSets[SignalId(0)].plan ==
                    crossing(Control::Signals).baked()->graph->signalSets[SignalId(0)].plan);
            town.fix("unsafe-signals");
            QVERIFY(problemsWith(*town.baked(), "unsafe-signals").empty());
        }
    }

    void aRouteAllowsForTheMeanDelay()
    {
        const auto seconds = [](const Town& town) {
            const auto bake = town.baked();
            return Router(*bake->graph, *bake->routing)
                .route(laneAt(*bake, {-200, 0}, east), laneAt(*bake, {200, 0}, east))
                .value()
                .travel.seconds();
        };
        // No green for 40 s of each 60, and a wait of 20 s on average for those who meet that.
        CHECK_NEAR(seconds(planned(20, 30)) - seconds(crossing(Control::Uncontrolled)), 40.0 / 60 * 20, 0.01);
    }

    void aCabWaitsAtTheLineUntilItsGreen()
    {
        Scene scene(planned(30, 20), {northwards(-100)});
        QVERIFY(scene.play(34.9));
        const Lane& approach = scene.bake().graph->edges[laneAt(scene.bake(), {0, -100}, north).edge].lane;
        const double noseToLineM = approach.waypoints.back().pos.y - (scene.now(0).pos.y + 2.25);
        QVERIFY2(noseToLineM >= 0 && noseToLineM < 2.5, qPrintable(shown(noseToLineM)));
        QCOMPARE(scene.now(0).speedMps, 0.0);
        QVERIFY(scene.play(7));
        QVERIFY(scene.now(0).pos.y > 0);
    }

    void onAmberACabStopsIfItCanAndOtherwiseClearsTheLineBeforeRed()
    {
        int stopped = 0;
        // Amber comes at 10 s, when these are from 1 m to 61 m short of the middle.
        for (double shortM = 1; shortM < 62; shortM += 4) {
            Scene scene(planned(10, 30), {eastwards(-shortM - 10 * limitMps, 300, limitMps)});
            QVERIFY(scene.play(13));
            const double lineX = scene.bake()
                                     .graph->edges[laneAt(scene.bake(), {-100, 0}, east).edge]
                                     .lane.waypoints.back()
                                     .pos.x;
            const bool wasOver = scene.now(0).pos.x + 2.25 > lineX;
            QVERIFY(scene.play(10));
            QCOMPARE(scene.now(0).pos.x + 2.25 > lineX, wasOver);
            for (std::size_t step = 1; step < scene.track(0).size(); ++step) {
                QVERIFY(scene.track(0)[step - 1].speedMps - scene.track(0)[step].speedMps < 3.51 * 0.05);
            }
            stopped += wasOver ? 0 : 1;
        }
        // Stopping takes 25.7 m, and the nose is at the line some 8 m short of the middle.
        CHECK_NEAR(stopped, 6.0, 1);
    }

    void aTurnAcrossOncomingTrafficGivesWayOnGreen()
    {
        Scene scene(planned(40, 20),
                    {westwards(110, -200, limitMps), {{{-75, 0}, east}, {{0, -100}, -north}, limitMps}});
        QVERIFY(scene.play(40));
        QVERIFY(scene.getsThereFirst(0, 1, {0, -2}));
        QVERIFY(scene.now(1).pos.y < -50);
    }

    void anActuatedPlanGivesGreenToWhoeverComes()
    {
        for (const bool actuated : {false, true}) {
            Scene scene(planned(60, 60, 1, actuated), {northwards(-150)});
            QVERIFY(scene.play(30));
            QCOMPARE(scene.now(0).pos.y > 0, actuated);
        }
    }

    void theLightsChangeAtThePlansTimesFromItsOffset()
    {
        Town town = planned(20, 30);
        town.project.junctions[0].plan->offsetS = 7;
        const auto bake = town.baked();
        Simulation fleet(bake, {.cabs = 1});
        while (fleet.time() < 70) {
            fleet.step();
        }
        const TurnId turn = bake->graph->edges[laneAt(*bake, {-100, 0}, east).edge].exits.front();
        std::string shownLights;
        for (const SignalChange& change : fleet.signalChanges()) {
            if (change.turn == turn) {
                shownLights +=
                    std::to_string(std::lround(change.t)) + " " + std::string(lightName(change.light)) + ", ";
            }
        }
        QCOMPARE(shownLights, "0 red, 7 green, 27 amber, 30 red, 67 green, ");
    }

    void aSaturatedLanePassesWhatARealOneDoes()
    {
        const double one = flowPerHour(1);
        const double two = flowPerHour(2);
        qInfo("Cars in an hour of green: %.0f in one lane, %.0f in two", one, two);
        CHECK_NEAR(one, 1700.0, 300);
        QVERIFY(two >= 1.7 * one);
    }

    void atAnAllStopEveryoneStopsAndTheFirstToComeGoesFirst()
    {
        Scene scene(crossing(Control::AllStop), {eastwards(-130, 200, limitMps), northwards(-115, limitMps)});
        QVERIFY(scene.play(40));
        QVERIFY(scene.slowestWithin(0, {0, 0}, 20) < 0.1 && scene.slowestWithin(1, {0, 0}, 20) < 0.1);
        QVERIFY(scene.getsThereFirst(1, 0, {0, 0}));
        QVERIFY(scene.now(0).pos.x > 50);
    }

    void theChosenMainRoadGoesFirst()
    {
        for (const Vec2 main : {east, north}) {
            Town town = crossing(Control::GiveWay);
            for (const Vec2 from : {main, main.left(), -main.left(), -main}) {
                const auto bake = town.baked();
                setMainRoad(town.project, *bake, laneAt(*bake, from * -100, from).edge,
                            from.cross(main) == 0);
            }
            Scene scene(town, {eastwards(-120, 200, limitMps), northwards(-120, limitMps)});
            QVERIFY(scene.play(30));
            QCOMPARE(scene.getsThereFirst(0, 1, {0, 0}), main == east);
        }
    }

    void atAMiniRoundaboutACabGivesWayToItsRight()
    {
        for (const double side : {1.0, -1.0}) {
            Town town = crossing(Control::Roundabout);
            town.set("rules.driveOn", side > 0 ? "left" : "right");
            // Northbound traffic comes from the right of eastbound traffic.
            Scene scene(town, {eastwards(-120, 200, limitMps), northwards(-120, limitMps)});
            QVERIFY(scene.play(40));
            QCOMPARE(scene.getsThereFirst(1, 0, {0, 0}), side > 0);
            QVERIFY(scene.now(0).pos.x > 50 && scene.now(1).pos.y > 50);
        }
    }

    void aControlWhoseJunctionHasGoneIsKeptAndReported()
    {
        Town town = planned(20, 30);
        town.level.junctions.clear();
        town.level.roads[RoadId(1)].points[0].pos.y = 100;
        const auto bake = town.baked();
        QVERIFY(bake->graph->signalSets.empty());
        QCOMPARE(problemsWith(*bake, "unused-control").size(), 1U);
    }
};

QTEST_GUILESS_MAIN(SignalsTest)
#include "signals_test.moc"
