// The review's detectors, on tracks that are written out here: each fault is found, and its innocent twin is
// not.
#include "core/bake.h"
#include "core/base/units.h"
#include "tests/core/review_scene.h"
#include "tests/support/checks.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::test;

namespace {

Script circling(Sample sample, Vec2 centre, double radiusM, double speedMps)
{
    return [=](double t) mutable {
        const Vec2 out = direction(speedMps * t / radiusM);
        sample.pos = atHeight(centre + out * radiusM, 0);
        sample.heading = out.left().heading();
        sample.speedMps = speedMps;
        return sample;
    };
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void threeMetresOffForASecondIsOneIncident()
    {
        const Incident incident = lapse([](Sample& sample) { sample.pos.y = 5; }).only(30);
        QCOMPARE(incident.kind, "off-lane");
        CHECK_NEAR(incident.t, 10, 1e-6);
        CHECK_NEAR(incident.endT, 13.9, 1e-6);
        CHECK_NEAR(incident.pos, (Vec3{130, 5, 0}), 1e-6);
        CHECK_NEAR(incident.believedPos, (Vec3{130, 1.4, 0}), 1e-6);
        QCOMPARE(incident.message, "cab-1 is up to 3.6 m from its lane on Long Street, for 3.9 s.");
        QVERIFY(!incident.cause.empty() && !incident.fix.empty());
        QCOMPARE(lapse([](Sample& sample) { sample.pos.y = 5; }, 0.5).found(30), "");
    }

    void aFaultThatFlickersIsOneEpisodeAndOneThatReturnsLaterIsAnother()
    {
        Scene scene = street();
        scene.drive({50, 1.4}, east, 8, [](Sample& sample, double t) {
            sample.pos.y = (t < 20 && std::fmod(t, 3) < 2) || t > 40 ? 4.5 : 4.3;
        });
        QCOMPARE(scene.found(50), "off-lane off-lane");
    }

    void aMetreAboveOrBelowTheLaneIsAClimbOrAFall()
    {
        QCOMPARE(lapse([](Sample& sample) { sample.pos.z = 1.5; }).only(30).size, 1.5);
        QCOMPARE(lapse([](Sample& sample) { sample.pos.z = 1.5; }).found(30), "climb");
        QCOMPARE(lapse([](Sample& sample) { sample.pos.z = -6; }).found(30), "fall");
        QCOMPARE(lapse([](Sample& sample) { sample.pos.z = 0.3; }).found(30), "");
    }

    void aSteepRiseIsAClimbEvenIfItIsNotHigh()
    {
        QCOMPARE(lapse([](Sample& sample) { sample.pos.z = 0.9; }).only(30).unit, "degrees");
        Scene gentle = street();
        gentle.drive({50, 1.4}, east, 8, [](Sample& sample, double t) { sample.pos.z = 0.03 * t; });
        QCOMPARE(gentle.found(30), "");
    }

    void passingUnderItsBridgeFromTheSideIsNoFall()
    {
        Scene scene = crossroads(6);
        const EdgeId bridge = scene.at({-1.4, 100}, north).edge;
        scene.drive({-100, 100}, east, 8, [bridge](Sample& sample, double) { sample.edge = bridge; });
        QCOMPARE(scene.found(25), "off-lane");
    }

    void aWipedMeshCorrectionIsSideways()
    {
        const Incident incident = lapse([](Sample& sample) { sample.heading = pi / 2; }).only(30);
        QCOMPARE(incident.kind, "sideways");
        CHECK_NEAR(incident.size, 90, 1e-6);
        QCOMPARE(lapse([](Sample& sample) { sample.heading = fromDegrees(30); }).found(30), "");
        CHECK_CONTAINS(lapse([](Sample& sample) { sample.heading = pi; }).only(30).message, "tail first");
    }

    void reversingIsNeitherSidewaysNorTheWrongWay()
    {
        Scene scene = street();
        scene.drive({500, 1.4}, east, -2);
        QCOMPARE(scene.found(20), "");
    }

    void drivingAgainstALaneOrAcrossTheMiddleIsTheWrongWay()
    {
        Scene against = street();
        const EdgeId eastbound = against.at({50, 1.4}, east).edge;
        against.drive({500, 1.4}, -east, 8, [eastbound](Sample& sample, double) { sample.edge = eastbound; });
        QCOMPARE(against.only(10).kind, "wrong-way");
        CHECK_NEAR(against.only(10).size, 80, 2);
        CHECK_CONTAINS(lapse([](Sample& sample) { sample.pos.y = -1.4; }).only(30).message, "wrong side");
        const auto passes = [](Sample& sample) {
            sample.pos.y = -1.4;
            sample.offsetM = -2.8;
        };
        QCOMPARE(lapse(passes).found(30), "");
    }

    void aFifthOverTheLimitForTwoSecondsIsSpeeding()
    {
        const Incident incident = lapse([](Sample& sample) { sample.speedMps = fromMph(30); }).only(30);
        QCOMPARE(incident.kind, "speeding");
        CHECK_NEAR(incident.size, 50, 1e-3);
        QCOMPARE(lapse([](Sample& sample) { sample.speedMps = fromMph(23.5); }).found(30), "");
        QCOMPARE(lapse([](Sample& sample) { sample.speedMps = fromMph(30); }, 1.5).found(30), "");
    }

    void aChargeMustBeItsQuote()
    {
        const Incident incident = lapse([](Sample& sample) { sample.payment = {1100, 1075}; }, 0.1).only(30);
        QCOMPARE(incident.message, "cab-1 charges £10.75 for a ride quoted at £11.00.");
        QCOMPARE(incident.size, 25);
        QCOMPARE(lapse([](Sample& sample) { sample.payment = {1100, 1100}; }, 0.1).found(30), "");
    }

    void circlingAWaypointIsAnOrbitAndLappingARoundaboutIsNot()
    {
        for (const double everyS : {0.1, 0.5}) {
            Scene scene = street();
            scene.everyS = everyS;
            scene.scripts = {circling(scene.at({100, 1.4}, east), {100, 1.4}, 2.9, 5)};
            QCOMPARE(scene.only(60).kind, "orbit");
            CHECK_NEAR(scene.only(60).size, 5 * 60 / (2 * pi * 2.9), 0.5);
            QCOMPARE(scene.found(5), "");
        }
        Town town;
        town.circle({0, 0}, 12).oneWay = true;
        Scene ring{town.baked()};
        ring.scripts = {circling(ring.at({12, 0}, north), {0, 0}, 12, 3)};
        QCOMPARE(ring.found(200), "");
    }

    void anOrbitIsTheCauseOfBeingOffLaneWhileInIt()
    {
        Scene scene = street();
        scene.scripts = {circling(scene.at({100, 1.4}, east), {100, 1.4}, 5, 4)};
        const std::vector<Incident> incidents = scene.reviewed(60).incidents();
        QCOMPARE(incidents.size(), 2U);
        QVERIFY(incidents[0].kind != incidents[1].kind);
        for (const Incident& incident : incidents) {
            CHECK_CONTAINS(incident.cause, "inside its turning circle");
        }
    }

    void takingTheNextEdgeInMidRoadIsASkip()
    {
        Scene scene = crossroads();
        const EdgeId next = scene.at({100, 1.4}, east).edge;
        scene.drive({-300, 1.4}, east, 8,
                    [next](Sample& sample, double t) { sample.edge = t > 10 ? next : sample.edge; });
        const std::vector<Incident> incidents = scene.reviewed(30).incidents();
        QCOMPARE(scene.found(30), "skip off-lane");
        // From x = -220 to the mouth of the junction.
        CHECK_NEAR(incidents.front().size, 215, 5);
    }

    void aJumpIsASkipAndAGapInTheLogIsNot()
    {
        const Incident jump = lapse([](Sample& sample) { sample.pos.x += 100; }, 100).only(30);
        QCOMPARE(jump.kind, "skip");
        CHECK_NEAR(jump.size, 100.8, 1e-6);
        for (const double gapS : {8.0, 60.0}) {
            Scene scene = street();
            scene.drive({50, 1.4}, east, 8);
            scene.scripts = {[=, whole = scene.scripts[0]](double t) {
                return t > 5 && t < 5 + gapS ? std::nullopt : whole(t);
            }};
            QCOMPARE(scene.found(80), "");
        }
    }

    void onlyTheHeadOfAQueueHasStalled()
    {
        Scene scene = street();
        for (const double x : {187.0, 200.0, 193.5}) {
            scene.stand({x, 1.4}, east);
        }
        scene.drive({900, -1.4}, -east, 8);
        const Incident incident = scene.only(100);
        QCOMPARE(incident.message, "cab-2 stands for 100 s on Long Street with nothing ahead.");
        QCOMPARE(scene.found(19), "");
        QCOMPARE(scene.found(21), "stall");
    }

    void aCabAtTheKerbAndThoseBehindItHaveNotStalled()
    {
        for (const auto& [state, offsetM] : {std::pair(RideState::Waiting, 0.0), {RideState::Idle, 0.4}}) {
            Scene scene = street();
            scene.stand({200, 1.4}, east, state, offsetM);
            scene.stand({193.5, 1.4}, east);
            QCOMPARE(scene.found(300), "");
        }
        Scene idle = street();
        idle.stand({200, 1.4}, east, RideState::Idle);
        QCOMPARE(idle.found(30), "stall");
    }

    void givingWayToAStreamOfTrafficIsNoStallButAMinuteOfItIsStarving()
    {
        Scene scene = crossroads();
        scene.stand({-1.4, -11}, north);
        QCOMPARE(scene.found(110), "stall");
        const Sample before = scene.at({-100, 1.4}, east, 4);
        const EdgeId beyond = scene.at({100, 1.4}, east).edge;
        const double mouthX = scene.bake->graph->edges[before.edge].lane.waypoints.back().pos.x;
        for (int car = 0; car < 8; ++car) {
            scene.drive({-30.0 - 60 * car, 1.4}, east, 4, [=](Sample& sample, double) {
                sample.edge = sample.pos.x > mouthX ? beyond : before.edge;
            });
        }
        QCOMPARE(scene.found(55), "");
        // The cab that queues behind it is not reported too.
        scene.stand({-1.4, -17.5}, north);
        const Incident starved = scene.only(110);
        QCOMPARE(starved.kind, "starved");
        QCOMPARE(starved.vehicle, VehicleId(0));
        CHECK_NEAR(starved.size, 110, 1);
    }

    void trafficOnARoadNearbyPassesNobodyOver()
    {
        Town town;
        town.road({{-200, 0}, {200, 0}});
        town.road({{0, -200}, {0, 0}});
        town.road({{-600, 13}, {600, 13}});
        Scene scene{town.baked()};
        scene.stand({-1.4, -11}, north);
        for (int car = 0; car < 12; ++car) {
            scene.drive({-30.0 - 40 * car, 14.4}, east, 4);
        }
        QCOMPARE(scene.found(110), "");
    }

    void fourThatWaitForEachOtherAreOneDeadlockWithoutTheQueueBehind()
    {
        Scene scene = crossroads();
        for (const Vec2 way : {east, north, -east, -north}) {
            scene.stand(way * -11 + way.left() * 1.4, way);
        }
        scene.stand({-17.5, 1.4}, east);
        const Incident incident = scene.only(90);
        QCOMPARE(incident.kind, "deadlock");
        QCOMPARE(incident.size, 4);
        QCOMPARE(incident.others.size(), 3U);
        QCOMPARE(scene.found(25), "");
    }

    void twoNoseToNoseOnASingleTrackAreADeadlock()
    {
        Scene scene = street(3);
        scene.stand({200, 0}, east);
        scene.stand({207, 0}, -east);
        QCOMPARE(scene.only(60).message, "cab-1 and cab-2 wait on each other at Long Street, for 60 s.");
    }

    void waitingOutsideALongSingleTrackIsNoStallWhileSomeoneIsInIt()
    {
        Town town;
        town.road({{-200, 0, 0}, {0, 0, 0}});
        town.road({{0, 0, 0}, {300, 0, 0}}).widthM = 3;
        town.road({{300, 0, 0}, {600, 0, 0}}).widthM = 3;
        town.road({{600, 0, 0}, {800, 0, 0}});
        Scene scene{town.baked()};
        scene.stand({-8, 1.4}, east);
        QCOMPARE(scene.found(60), "stall");
        scene.drive({580, 0}, -east, 0.7);
        QCOMPARE(scene.found(280), "");
        // Nobody gives way for ever.
        QCOMPARE(scene.found(330), "stall");
    }

    void bodiesThatPassThroughEachOtherOverlapOnce()
    {
        Scene scene = street();
        scene.drive({50, 1.4}, east, 8);
        scene.stand({100, 1.4}, east, RideState::Waiting);
        const Incident incident = scene.only(30);
        QCOMPARE(incident.kind, "overlap");
        // The bumpers meet at 5.69 s, and are 0.25 m into each other at 5.72 s.
        CHECK_NEAR(incident.t, 5.8, 1e-6);
        CHECK_NEAR(incident.size, 1.8, 1e-6);
        QCOMPARE(incident.others, std::vector{VehicleId(1)});
    }

    void passingCloseOrOnAFlyoverIsNoOverlap()
    {
        Scene narrow = street(4.2);
        narrow.drive({50, 1.05}, east, 8);
        narrow.drive({250, -1.05}, -east, 8);
        QCOMPARE(narrow.found(25), "");
        Scene flyover = crossroads(6);
        flyover.drive({-81.4, 1.4}, east, 8);
        flyover.drive({-1.4, -78.6}, north, 8, [](Sample& sample, double) { sample.pos.z = 6; });
        QCOMPARE(flyover.found(20), "");
    }

    void vehiclesLoggedAtDifferentMomentsAreComparedAtOne()
    {
        // Each is logged every second, half a second apart, so the last that is known of one is 4 m stale.
        for (const auto& [gapM, expected] : {std::pair(6.0, ""), {3.0, "overlap"}}) {
            Scene scene = street();
            scene.everyS = 0.5;
            for (const int turn : {0, 1}) {
                scene.drive({50 + turn * gapM, 1.4}, east, 8);
                scene.scripts.back() = [turn, whole = scene.scripts.back()](double t) {
                    return std::lround(2 * t) % 2 == turn ? whole(t) : std::nullopt;
                };
            }
            QCOMPARE(scene.found(30), expected);
        }
    }

    void aFleetThatGathersInOnePlaceIsAHerdUnlessItIsParkedThere()
    {
        for (const auto& [state, expected] : {std::pair(RideState::Riding, 1), {RideState::Waiting, 0}}) {
            Scene scene{gridTown(8).baked()};
            for (int cab = 0; cab < 8; ++cab) {
                const Sample apart = scene.at({50.0 + 90 * cab, 1.4 + 100 * cab}, east);
                Sample together = scene.at({320.0 + 7 * cab, 301.4}, east);
                together.state = state;
                scene.scripts.emplace_back([=](double t) -> std::optional<Sample> {
                    return t > 5 && t < 100 ? std::nullopt : std::optional(t < 100 ? apart : together);
                });
            }
            QCOMPARE(std::ranges::count(scene.reviewed(130).incidents(), "herd", &Incident::kind), expected);
        }
    }

    void aFleetThatFillsASmallMapIsNoHerd()
    {
        Town town;
        town.circle({0, 0}, 30).oneWay = true;
        Scene scene{town.baked()};
        for (int cab = 0; cab < 8; ++cab) {
            const Script lap = circling(scene.at({30, 0}, north), {0, 0}, 30, 5);
            scene.scripts.emplace_back([=](double t) { return lap(t + 4 * cab); });
        }
        QCOMPARE(scene.found(300), "");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
