// How careful drivers share the road, in scenes of two or three cabs and in crowded random towns.
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "tests/core/traffic_scene.h"
#include "tests/support/checks.h"

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

Town street(double widthM = 5.6)
{
    Town town;
    town.road({{0, 0}, {300, 0}}).widthM = widthM;
    return town;
}

Town crossroads(RoadClass eastWest, RoadClass northSouth)
{
    Town town;
    for (auto [end, roadClass] : {std::pair(east, eastWest), std::pair(north, northSouth)}) {
        Road& road = town.road({atHeight(end * -200, 0), atHeight(end * 200, 0)});
        road.roadClass = roadClass;
        road.speedMps = 9;
    }
    return town;
}

Town withObstacle(Town town, Vec3 pos, double radiusM, double heightM)
{
    town.level.obstacles.push_back({"thing", pos, radiusM, heightM});
    return town;
}

/// What went wrong in a busy quarter of an hour, if anything did.
std::string faultIn(Town town, std::size_t cabs, std::uint64_t seed)
{
    town.set("fleet.requestsPerCabHour", "20");
    const auto baked = town.baked();
    Simulation fleet(baked, {cabs, seed});
    Review review(baked);
    std::vector<double> movedAt(cabs);
    for (int step = 0; step < 900 * 20; ++step) {
        const std::size_t told = step == 0 ? 0 : fleet.signalChanges().size();
        fleet.step();
        review.addSignals(std::span(fleet.signalChanges()).subspan(told));
        if (step % 8 == 0) {
            const std::vector<Sample> now = fleet.cabs();
            if (anyTouch(now)) {
                return "two cabs touch at " + std::to_string(fleet.time());
            }
            for (const Sample& cab : now) {
                movedAt[cab.vehicle.index()] =
                    cab.speedMps != 0 ? fleet.time() : movedAt[cab.vehicle.index()];
            }
            review.add(fleet.takeSamples());
        }
    }
    review.finish();
    for (const Incident& incident : review.incidents()) {
        // Cabs take some of these single tracks one at a time, at 40 s each, so a turn can be over a minute
        // in coming.
        if (incident.kind != "starved" || incident.size > 120) {
            return incident.kind + ": " + incident.message;
        }
    }
    if (std::ranges::min(movedAt) < 660) {
        return "a cab has stood since " + std::to_string(std::ranges::min(movedAt));
    }
    const auto endedLately = [](const Ride& ride) { return ride.completedAt > 780; };
    return std::ranges::any_of(fleet.rides(), endedLately) ? "" : "rides are no longer being completed";
}

} // namespace

class TrafficTest : public QObject {
    Q_OBJECT

private slots:
    void theMainRoadGoesFirstThoughTheSideRoadArrivesFirst()
    {
        const std::vector<Trip> trips{eastwards(-70, 100, 9), {{{0, -60}, north}, {{0, 100}, north}, 9}};
        Scene mainEast(crossroads(RoadClass::Main, RoadClass::Residential), trips);
        QVERIFY(mainEast.play(40));
        QVERIFY(mainEast.getsThereFirst(0, 1, {0, 0}));
        CHECK_NEAR(mainEast.slowestWithin(0, {0, 0}, 50), 9.0, 0.01);
        QVERIFY(mainEast.isParked(0) && mainEast.isParked(1));

        Scene equals(crossroads(RoadClass::Main, RoadClass::Main), trips);
        QVERIFY(equals.play(40));
        QVERIFY(equals.getsThereFirst(1, 0, {0, 0}));
    }

    void aCabTurningAcrossTheRoadWaitsForOncomingTraffic()
    {
        for (const double side : {1.0, -1.0}) {
            Town town = crossroads(RoadClass::Main, RoadClass::Residential);
            town.set("rules.driveOn", side > 0 ? "left" : "right");
            Scene scene(town,
                        {westwards(70, -100, 9), {{{-55, 0}, east}, {{0, -100 * side}, north * -side}, 9}});
            QVERIFY(scene.play(40));
            QVERIFY(scene.getsThereFirst(0, 1, {0, -2 * side}));
            CHECK_NEAR(scene.slowestWithin(0, {0, 0}, 50), 9.0, 0.01);
        }
    }

    void aRoundaboutHasPriorityEvenOverAMainRoad()
    {
        Town town;
        town.circle({0, 0}, -25).roundabout = true;
        town.road({{-200, 0}, {-25, 0}}).roadClass = RoadClass::Main;
        town.road({{25, 0}, {200, 0}});
        Scene scene(town, {{{{-12, -22}, {-0.88, 0.48}}, {{150, 0}, east}, 5}, eastwards(-42, 100, 3)});
        QVERIFY(scene.play(70));
        QVERIFY(scene.getsThereFirst(0, 1, {0, 25}));
        QVERIFY(scene.slowestWithin(0, {-25, 0}, 15) > 3);
    }

    void aCabStaysOutOfAJunctionThatItCannotLeave()
    {
        Scene scene(crossroads(RoadClass::Main, RoadClass::Main),
                    {eastwards(9, 9), eastwards(-60, 100), {{{0, -150}, north}, {{0, 100}, north}}});
        QVERIFY(scene.play(40));
        QVERIFY(scene.now(1).pos.x < -5 && scene.now(1).speedMps == 0);
        QVERIFY(scene.isParked(2));
    }

    void aQueueFormsWithinTheBrakesAndNobodyRollsBack()
    {
        Scene scene(street(4.4), {eastwards(200, 200), eastwards(100, 280, 9), eastwards(80, 270, 9),
                                  eastwards(60, 260, 9)});
        QVERIFY(scene.play(25));
        const double mostLostMps = scene.bake().settings.cab.brakingMps2 / 20 + 1e-9;
        for (std::size_t cab = 1; cab <= 3; ++cab) {
            const std::vector<Sample>& track = scene.track(cab);
            for (std::size_t step = 1; step < track.size(); ++step) {
                QVERIFY(track[step].speedMps >= 0);
                QVERIFY(track[step - 1].speedMps - track[step].speedMps <= mostLostMps);
            }
            QCOMPARE(scene.now(cab).speedMps, 0.0);
            QVERIFY(scene.now(cab).pos.x > 150);
        }
    }

    void junctionsCloserThanACabAreOne()
    {
        Town town = street();
        town.road({{100, -100}, {100, 0}});
        town.road({{116, 100}, {116, 0}});
        Scene scene(town, {eastwards(126, 126), eastwards(40, 200)});
        QVERIFY(scene.play(30));
        QVERIFY(scene.now(1).pos.x < 97);
    }

    void cabsTakeTurnsOnASingleTrack()
    {
        Town town;
        town.road({{0, 0}, {100, 0}});
        town.road({{100, 0}, {200, 0}}).widthM = 3;
        town.road({{200, 0}, {300, 0}});
        Scene scene(town, {eastwards(60, 280), eastwards(45, 260), westwards(250, 30)});
        QVERIFY(scene.play(100));
        QVERIFY(scene.isParked(0) && scene.isParked(1) && scene.isParked(2));
        // The second follows the first through, and the third waits outside for both.
        QVERIFY(scene.getsThereFirst(1, 2, {195, 0}));
    }

    void twoCabsTurnRoundInOneDeadEnd()
    {
        Scene scene(street(), {{{{270, 0}, east}, {{100, 0}, -east}}, {{{260, 0}, east}, {{150, 0}, -east}}});
        QVERIFY(scene.play(120));
        QVERIFY(scene.isParked(0) && scene.isParked(1));
    }

    void aParkedCabIsPassedOnceNothingIsComing()
    {
        Scene scene(street(), {eastwards(100, 150), eastwards(60, 250), westwards(285, 20)});
        QVERIFY(scene.play(70));
        QVERIFY(scene.isParked(1) && scene.isParked(2));
        QVERIFY(scene.getsThereFirst(2, 1, {150, 0}));
        CHECK_NEAR(scene.slowestWithin(2, {150, 0}, 50), 8.94, 0.01);
        // The lane is at 1.4, and the swerve is held to 1.75.
        CHECK_NEAR(scene.nearest(1, {150, 0}).first.pos.y, -0.35, 0.05);
        CHECK_NEAR(scene.nearest(1, {150, 0}).first.offsetM, -1.75, 1e-6);
    }

    void aParkedCabIsNotPassedWhereTheRoadIsTooNarrow()
    {
        Town town = street(4.4);
        Scene scene(town, {eastwards(100, 150), eastwards(60, 250)});
        QVERIFY(scene.play(40));
        CHECK_NEAR(scene.now(1).pos.x, 150 - 4.5 - 2, 0.2);
        QVERIFY(scene.isInTheWay(0));
    }

    void aCabSwervesRoundAPostThatItsProbeTouches()
    {
        Scene scene(withObstacle(street(), {150, 1.9, 0}, 0.3, 1.1),
                    {eastwards(50, 250), westwards(250, 50)});
        QVERIFY(scene.play(60));
        QVERIFY(scene.isParked(0) && scene.isParked(1));
        // The post, half a cab and the clearance: 1.9 - 0.3 - 0.9 - 0.25.
        CHECK_NEAR(scene.nearest(0, {150, 0}).first.pos.y, 0.45, 0.05);
    }

    void theProbeMissesWhatIsLowOrOverhead()
    {
        for (const auto& [baseZ, heightM] :
             {std::pair(0.0, 0.45), std::pair(1.95, 3.0), std::pair(-9.0, 9.0)}) {
            Scene scene(withObstacle(street(), {150, 1.4, baseZ}, 0.3, heightM), {eastwards(50, 250)});
            QVERIFY(scene.play(40));
            CHECK_NEAR(scene.nearest(0, {150, 0}).first.pos.y, 1.4, 0.001);
        }
    }

    void aCabStopsShortOfAPillarThatItCannotGetRound()
    {
        Scene scene(withObstacle(street(3), {150, 0, 0}, 0.5, 5), {eastwards(50, 250)},
                    Scene::Company::Alone);
        QVERIFY(scene.play(40));
        CHECK_NEAR(scene.now(0).pos.x, 150 - 0.5 - 2.25 - 2, 0.1);
    }

    void aStopTooCloseToBrakeForMeansGoingRound()
    {
        Scene scene(street(), {eastwards(20, 280)});
        QVERIFY(scene.play(12));
        const double x = scene.now(0).pos.x + 8;
        scene.send(0, {{x, 0}, east});
        QVERIFY(scene.play(10));
        QVERIFY(scene.now(0).pos.x > x + 50);
        QVERIFY(scene.play(150));
        QVERIFY(scene.isParked(0));
        CHECK_NEAR(scene.now(0).pos.x, x, 0.1);
    }

    void aRingOfWaitingCabsIsBrokenByADetour()
    {
        // Each side of the block holds two cabs, and every cab wants to get three sides further round.
        Town town;
        for (const double at : {0.0, 27.0}) {
            town.road({{-80, at}, {107, at}});
            town.road({{at, -80}, {at, 107}});
        }
        std::vector<Trip> trips;
        Vec2 corner{0, 0};
        Vec2 along = east;
        for (int side = 0; side < 4; ++side) {
            for (const double alongM : {10.0, 17.0}) {
                const Vec2 beyond = corner + along * 27 + along.left() * 27 - along * (60 + 2 * alongM);
                trips.push_back({{corner + along * alongM, along}, {beyond, -along}});
            }
            corner = corner + along * 27;
            along = along.left();
        }
        Scene scene(town, trips);
        QVERIFY(scene.play(1.5));
        for (std::size_t cab = 0; cab < trips.size(); ++cab) {
            QVERIFY(distance(scene.now(cab).pos.xy(), trips[cab].from.pos) < 2.5);
        }
        // Well before any would have given up waiting.
        QVERIFY(scene.play(30));
        for (std::size_t cab = 0; cab < trips.size(); ++cab) {
            QVERIFY(distance(scene.now(cab).pos.xy(), trips[cab].from.pos) > 15);
        }
    }

    void crowdedRandomTownsKeepMoving()
    {
        for (const std::uint64_t seed : {0U, 1U, 2U, 3U, 29U, 43U, 66U}) {
            Town town = randomTown(seed);
            town.set("rules.driveOn", seed % 2 == 0 ? "left" : "right");
            const std::string fault = faultIn(town, 25, seed);
            QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault).c_str());
        }
    }

    void crowdedRandomTownsWithLanesAndSignalsKeepMoving()
    {
        for (const std::uint64_t seed : {0U, 1U, 2U, 3U, 12U, 16U, 22U, 24U, 29U}) {
            Town town = withLanesAndSignals(randomTown(seed), seed);
            town.set("rules.driveOn", seed % 2 == 0 ? "left" : "right");
            const std::string fault = faultIn(town, 25, seed);
            QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault).c_str());
        }
    }

    void nobodyStopsOnANarrowBendUntilThereIsRoomBeyondIt()
    {
        // A cab on either bend keeps the others from coming back out, and few fit in between.
        Town town;
        town.road({{-200, 0}, {0, 0}});
        town.road({{0, 0}, {60, 0}, {60, -28}, {76, -28}}).widthM = 4.5;
        for (const Vec3 door : {Vec3{-150, 6}, Vec3{-100, -6}, Vec3{56, 5}, Vec3{66, -4}, Vec3{66, -16}}) {
            town.door(shown(door).toStdString(), door);
        }
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            QCOMPARE(faultIn(town, 12, seed), "");
        }
    }

    void aTownOfSingleTracksKeepsMoving()
    {
        Town town = gridTown(5);
        town.set("roads.residential.widthM", "3.5");
        QCOMPARE(faultIn(town, 12, 2), "");
    }
};

QTEST_GUILESS_MAIN(TrafficTest)
#include "traffic_test.moc"
