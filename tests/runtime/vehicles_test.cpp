// What a game reads of each vehicle, and adding and removing them.
#include "core/base/parallel.h"
#include "core/fleet/simulation.h"
#include "core/run/trace_csv.h"
#include "core/runtime/base/random.h"
#include "tests/runtime/game.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

void appendTo(void* text, const char* rows, std::size_t size)
{
    static_cast<std::string*>(text)->append(rows, size);
}

} // namespace

class VehiclesTest : public QObject {
    Q_OBJECT

private slots:
    void theTraceIsTheSimulationsAtAnyFrameRate()
    {
        Town town = gridTown(3);
        town.level.frame = Frame::Unreal;
        town.set("fleet.patrols", "1");
        const auto baked = town.baked();
        Simulation simulation(baked, {.cabs = 6, .seed = 9});
        while (simulation.time() < 119.99) {
            simulation.step();
        }
        const std::string expected =
            std::string(traceHeader) + traceRows(simulation.takeSamples(), Frame::Unreal, simulation.names(),
                                                 vehicleTypes(baked->settings));
        for (const int framesPerS : {1, 20, 60, 144}) {
            Game game(baked, {.cabs = 6, .seed = 9});
            std::string trace;
            kb_fleet_trace(game.fleet(), appendTo, &trace, false);
            for (int frame = 0; frame < 120 * framesPerS; ++frame) {
                kb_fleet_advance(game.fleet(), 1.0 / framesPerS);
            }
            QVERIFY2(trace == expected, qPrintable(shown(framesPerS)));
        }
    }

    void aVehicleMovesSmoothlyBetweenSteps()
    {
        Game game(twoBlocks().baked(), emptyFleet);
        game.addCab({20, 1.4});
        kb_fleet_advance(game.fleet(), 8);
        for (int frame = 0; frame < 100; ++frame) {
            const KbVehicle before = game.vehicle(0);
            kb_fleet_advance(game.fleet(), 1.0 / 144);
            // It is up to the street's 20 mph by now.
            CHECK_NEAR(game.vehicle(0).position.x - before.position.x, 8.9408 / 144, 1e-4);
            CHECK_NEAR(game.vehicle(0).rolled_m - before.rolled_m, 8.9408 / 144, 1e-4);
        }
        for (const double nonsense :
             {-1.0, std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()}) {
            const double before = game.time();
            kb_fleet_advance(game.fleet(), nonsense);
            QCOMPARE(game.time(), before);
        }
    }

    void theLightsAndWheelsShowWhatTheDriverDoes()
    {
        Game game(twoBlocks().baked(), emptyFleet);
        game.addCab({12, 1.4});
        const int ride = game.book("Middle", "Top");
        QVERIFY(game.playUntil([&] { return game.vehicle(0).position.x > 50; }, 30));
        QVERIFY(!game.vehicle(0).left_indicator && !game.vehicle(0).right_indicator &&
                !game.vehicle(0).brake_lights);
        QVERIFY(game.playUntil([&] { return game.vehicle(0).position.x > 95; }, 30));
        QVERIFY(game.vehicle(0).left_indicator && game.vehicle(0).brake_lights);
        QVERIFY(game.playUntil([&] { return kb_fleet_board(game.fleet(), ride); }, 30));
        game.play(0.5);
        QVERIFY(game.vehicle(0).right_indicator);
        // The way to Top begins with a left turn at x = 200.
        QVERIFY(game.playUntil([&] { return game.vehicle(0).forward.y > 0.7; }, 30));
        const KbVehicle turning = game.vehicle(0);
        QVERIFY(turning.left_indicator);
        QVERIFY(turning.left_wheel_rad > turning.right_wheel_rad && turning.right_wheel_rad > 0.1);
    }

    void aPoseIsInTheHostsFrameAndFollowsTheSlope()
    {
        Town town;
        town.road({{0, 0, 0}, {400, 0, 40}});
        const TownHandle loaded = loadedTown(townBytes(*town.baked()), nullptr, KB_FRAME_UNREAL);
        const FleetHandle fleet(kb_fleet_create(loaded.get(), emptyFleet, nullptr), kb_fleet_free);
        const KbVec3 nearTo{20'000, -140, 2000};
        KbVehicle cab;
        QVERIFY(kb_fleet_vehicle(fleet.get(), kb_fleet_add_vehicle(fleet.get(), KB_ROLE_CAB, &nearTo), &cab));
        CHECK_NEAR(cab.position.x, 20'000, 450);
        CHECK_NEAR(cab.position.y, -140, 0.1);
        CHECK_NEAR(cab.position.z, cab.position.x / 10, 0.1);
        CHECK_NEAR(cab.forward.z / cab.forward.x, 0.1, 1e-3);
        CHECK_NEAR(cab.up.x / cab.up.z, -0.1, 1e-3);
        KbVehicleType type;
        QVERIFY(kb_town_vehicle_type(loaded.get(), cab.type, &type));
        CHECK_NEAR(type.length, 450, 1e-9);
    }

    void vehiclesComeAndGoWithoutTouchingAnyOther()
    {
        Game game(gridTown(3).baked(), {.cabs = 20});
        Random random(5);
        for (int change = 0; change < 150; ++change) {
            const int gone = static_cast<int>(random.below(20));
            QVERIFY(kb_fleet_remove_vehicle(game.fleet(), gone));
            QVERIFY(!kb_fleet_remove_vehicle(game.fleet(), gone));
            KbVehicle gap;
            QVERIFY(!kb_fleet_vehicle(game.fleet(), gone, &gap));
            game.play(1);
            // Right where another vehicle is, which is the hardest place to find room.
            const KbVec3 crowded = game.vehicle((gone + 1) % 20).position;
            QCOMPARE(kb_fleet_add_vehicle(game.fleet(), KB_ROLE_CAB, change % 2 == 0 ? &crowded : nullptr),
                     gone);
            QCOMPARE(game.vehicle(gone).name, "cab-" + std::to_string(21 + change));
            game.play(2);
        }
        // This review knows a vehicle by its slot, so it takes each newcomer for a jump.
        QCOMPARE(game.incidents({"overlap", "deadlock", "stall"}), "");
    }

    void aRemovedCabHandsOnItsPickupAndDropsItsPassenger()
    {
        Game game(twoBlocks().baked(), emptyFleet);
        game.addCab({12, 1.4});
        game.addCab({300, 101.4});
        const int ride = game.book("Middle", "East");
        game.play(1);
        QCOMPARE(game.ride(ride).vehicle, 0);
        kb_fleet_remove_vehicle(game.fleet(), 0);
        QVERIFY(game.playUntil([&] { return kb_fleet_board(game.fleet(), ride); }, 200));
        QCOMPARE(game.ride(ride).vehicle, 1);
        kb_fleet_remove_vehicle(game.fleet(), 1);
        game.play(1);
        QCOMPARE(game.events.back().kind, KB_EVENT_RIDE_CANCELLED);
        QCOMPARE(game.events.back().charge, 0);
    }

    void aTownFillsUpAndThenRefusesMore()
    {
        Town town;
        town.road({{0, 0}, {100, 0}});
        Game game(town.baked(), emptyFleet);
        int added = 0;
        for (; added < 100 && kb_fleet_add_vehicle(game.fleet(), KB_ROLE_CAB, nullptr) != KB_NONE; ++added) {
        }
        // Two lanes of under 100 m, at 8 m a cab.
        QVERIFY(added >= 8 && added < 25);
        QCOMPARE(kb_fleet_add_vehicle(game.fleet(), KB_ROLE_BUS, nullptr), KB_NONE);
        KbError error;
        QVERIFY(kb_fleet_create(game.town(), {.cabs = 100}, &error) == nullptr);
        CHECK_CONTAINS(std::string(error.message), "cabs, not 100.");
    }

    void theHostsThreadsChangeNothing()
    {
        const auto baked = gridTown(8).baked();
        std::array<std::string, 2> traces;
        int loops = 0;
        for (std::string& trace : traces) {
            Game game(baked, {.cabs = 420});
            const auto loop = [](void* calls, std::size_t count,
                                 void (*work)(void*, std::size_t, std::size_t), void* job) {
                ++*static_cast<int*>(calls);
                parallelRuns(count, {}, [=](std::size_t first, std::size_t last) { work(job, first, last); });
            };
            kb_fleet_lend_loop(game.fleet(), &trace == traces.data() ? nullptr : +loop, &loops);
            kb_fleet_advance(game.fleet(), 19);
            kb_fleet_trace(game.fleet(), appendTo, &trace, true);
            kb_fleet_advance(game.fleet(), 1);
        }
        QCOMPARE(loops, 400);
        QVERIFY(traces[0].starts_with("# graphHash=") && traces[0] == traces[1]);
    }
};

QTEST_GUILESS_MAIN(VehiclesTest)
#include "vehicles_test.moc"
