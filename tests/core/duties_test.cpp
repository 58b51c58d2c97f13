// What a fleet is told to do: demand, dispatch, ranks, buses, patrols, and the budget for decisions.
#include "core/base/input_error.h"
#include "core/editing/stop_editing.h"
#include "core/fleet/simulation.h"
#include "core/project/vehicle_types.h"
#include "core/runtime/fleet/demand.h"
#include "core/town/town_file.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>
#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};

void play(
    Simulation& fleet, double seconds, const std::function<void()>& afterStep = [] {})
{
    for (const double end = fleet.time() + seconds; fleet.time() < end;) {
        fleet.step();
        fleet.takeSamples();
        afterStep();
    }
}

Town quietGrid()
{
    Town town = gridTown(3);
    town.set("fleet.requestsPerCabHour", "0");
    return town;
}

void addStandAt(Town& town, StandKind kind, Vec2 point, Vec2 heading)
{
    addStand(town.project, *town.baked(), kind, laneAt(*town.baked(), point, heading));
}

} // namespace

class DutiesTest : public QObject {
    Q_OBJECT

private slots:
    void landmarksGetTheirShareOfDemand()
    {
        Town town = gridTown(3);
        town.level.places[PlaceId(4)].landmark = true;
        const runtime::PlaceOdds odds(*runtimeTownOf(*town.baked()));
        Random random(1);
        int atLandmark = 0;
        std::set<PlaceId> others;
        for (int i = 0; i < 10'000; ++i) {
            atLandmark += odds.draw(random) == PlaceId(4) ? 1 : 0;
            others.insert(odds.draw(random, PlaceId(4)));
        }
        CHECK_NEAR(atLandmark, 3000, 150);
        QCOMPARE(others.size(), odds.size() - 1);
        QVERIFY(!others.contains(PlaceId(4)));
    }

    void theCabThatArrivesSoonestIsSentNotTheNearest()
    {
        Town town;
        town.road({{0, 0}, {600, 0}});
        town.door("here", {300, 6});
        town.door("there", {500, 6});
        town.set("fleet.requestsPerCabHour", "0");
        addStandAt(town, StandKind::Start, {310, 0}, east);
        addStandAt(town, StandKind::Start, {150, 0}, east);
        const auto baked = town.baked();
        Simulation fleet(baked, {.cabs = 2});
        const RideId ride =
            fleet.hail({.from = placeCalled(*baked, "here"), .to = placeCalled(*baked, "there")});
        fleet.step();
        CHECK_NEAR(fleet.cab(fleet.rides()[ride].vehicle).pos.x, 150.0, 0.1);
    }

    void oneIdleCabWaitsAtEachRank()
    {
        Town town = quietGrid();
        addStandAt(town, StandKind::Rank, {50, 100}, east);
        const auto atRank = [](const Sample& cab) { return distance(cab.pos.xy(), {50, 101.8}) < 0.1; };
        Simulation fleet(town.baked(), {.cabs = 4});
        play(fleet, 120);
        int stepsAtRank = 0;
        play(fleet, 100,
             [&] { stepsAtRank += static_cast<int>(std::ranges::count_if(fleet.cabs(), atRank)); });
        CHECK_NEAR(stepsAtRank, 2000, 1);

        town.set("fleet.idle", "cruise");
        Simulation cruising(town.baked(), {.cabs = 4});
        play(cruising, 200, [&] { QVERIFY(std::ranges::none_of(cruising.cabs(), atRank)); });
    }

    void aBusCallsAtItsStopsInOrderAndTakesNoFares()
    {
        Town town = gridTown(3);
        town.door("School", {30, 206});
        town.door("Station", {170, -6});
        town.door("Market", {106, 130});
        town.set("fleet.buses", "1");
        town.set("fleet.busRoute", "station; Market ;School");
        const auto baked = town.baked();
        Simulation fleet(baked, {.cabs = 2});
        const VehicleId bus(2);
        QCOMPARE(fleet.names()[bus], "bus-1");
        std::vector<Vec3> calls;
        RideState before = RideState::Idle;
        play(fleet, 400, [&] {
            const Sample now = fleet.cab(bus);
            if (std::exchange(before, now.state) != now.state && now.state == RideState::Waiting) {
                calls.push_back(now.pos);
            }
            QVERIFY(!fleet.rideOf(bus));
        });
        QVERIFY(calls.size() >= 4);
        std::array route{"Station", "Market", "School"};
        // It joins the route at whichever stop it can reach soonest.
        std::ranges::rotate(route, std::ranges::min_element(route, {}, [&](const char* name) {
                                return (verdictOf(*baked, name).stop->pos - calls[0]).length();
                            }));
        // A stop is where a cab's middle stands, and a wider vehicle stands further from the kerb.
        const double widerM =
            (vehicleTypes(baked->settings)[fleet.cab(bus).type].size.widthM - baked->settings.cab.widthM) / 2;
        for (std::size_t i = 0; i < calls.size(); ++i) {
            const Stop stop = *verdictOf(*baked, route.at(i % 3)).stop;
            CHECK_NEAR(calls[i].xy(), stop.pos.xy() + (stop.pos - stop.kerb).xy().unit() * widerM, 0.1);
        }
    }

    void aMisspeltBusStopIsRefusedWithTheNearestName()
    {
        Town town = gridTown(3);
        town.door("Station", {170, -6});
        town.set("fleet.buses", "1");
        town.set("fleet.busRoute", "Station; Statoin");
        try {
            const Simulation fleet(town.baked(), {});
            QFAIL("accepted");
        } catch (const InputError& error) {
            CHECK_CONTAINS(error.what(), "\"Statoin\" is no place in this town; the nearest is \"Station\"");
        }
    }

    void aPatrolCarToursEveryRoad()
    {
        Town town = quietGrid();
        town.set("fleet.patrols", "1");
        const auto baked = town.baked();
        Simulation fleet(baked, {.cabs = 1});
        std::set<std::string> roads;
        play(fleet, 900, [&] { roads.insert(roadOf(*baked, fleet.cab(VehicleId(1)).edge)); });
        QCOMPARE(roads.size(), 12U);
    }

    void aSmallBudgetLeavesAdviceToGrowOld()
    {
        const auto worstOf = [](const char* budget) {
            Town town = gridTown(6);
            town.set("fleet.stepS", "0.5");
            town.set("fleet.adviceEveryS", "2");
            town.set("fleet.decisionsPerTick", budget);
            Simulation fleet(town.baked(), {.cabs = 40});
            Workload worst;
            play(fleet, 60, [&] {
                worst.decisions = std::max(worst.decisions, fleet.workload().decisions);
                worst.oldestAdviceS = std::max(worst.oldestAdviceS, fleet.workload().oldestAdviceS);
            });
            return worst;
        };
        // Ten of the forty are advised in each tick. One a tick, they take twenty seconds.
        QVERIFY(worstOf("100").decisions >= 8 && worstOf("100").oldestAdviceS <= 3);
        QCOMPARE(worstOf("1").decisions, 1U);
        QVERIFY(worstOf("1").oldestAdviceS > 15);
    }
};

QTEST_GUILESS_MAIN(DutiesTest)
#include "duties_test.moc"
