// What runs besides plain cabs: other vehicle types, bus routes, ranks and other traffic.
#include "core/base/input_error.h"
#include "core/editing/bus_editing.h"
#include "core/editing/stop_editing.h"
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "core/vehicles/services.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};

/// A ring of main road 400 m by 200 m with rounded corners, and Pinch Lane across its middle, which is
/// wide enough for a cab and no more.
Town ring()
{
    Town town;
    Road& road = town.road({{0, 0}, {400, 0}, {400, 200}, {0, 200}}, "Ring Road");
    road.closed = true;
    road.roadClass = RoadClass::Main;
    road.widthM = 12;
    town.oneWay({{200, 0}, {200, 200}}, "Pinch Lane").widthM = 2.3;
    for (const double x : {60.0, 150.0, 320.0}) {
        town.door("South " + shown(x).toStdString(), {x, 10});
        town.door("North " + shown(x).toStdString(), {x, 210});
    }
    town.door("Pinch", {195, 100});
    return town;
}

void addRoute(Town& town, const std::vector<Pose>& stops, int buses = 1)
{
    const auto bake = town.baked();
    BusRouteEdit route = busRouteWithId(town.project, addBusRoute(town.project, *bake));
    route.buses = buses;
    for (const Pose& stop : stops) {
        route.calls.push_back(busCallAt(*bake, stopAt(*bake->stops, laneAt(*bake, stop.pos, stop.forward))));
    }
    changeBusRoute(town.project, route);
}

/// Gives the kinds of the run's incidents.
std::string play(const std::shared_ptr<const Bake>& bake, Simulation& fleet, double seconds,
                 const std::function<void(const Sample&)>& look)
{
    Review review(bake, fleet.names());
    while (fleet.time() < seconds) {
        fleet.step();
        const std::vector<Sample> samples = fleet.takeSamples();
        review.addNames(fleet.names());
        review.add(samples);
        std::ranges::for_each(samples, look);
    }
    review.finish();
    std::string kinds;
    for (const Incident& incident : review.incidents()) {
        kinds += incident.kind + ": " + incident.message + "\n";
    }
    return kinds;
}

} // namespace

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void aTypeTakesTheCabsValueForWhatItLeavesOut()
    {
        Town town = ring();
        town.set("cab.widthM", "1.7");
        town.set("vehicles.types", "limo: lengthM=7, topSpeedMph=20");
        const VehicleTypes types = vehicleTypes(town.baked()->settings);
        const VehicleType& limo = types[typeNamed(types, "limo")];
        QCOMPARE(std::tuple(types.size(), limo.size.lengthM, limo.size.widthM, limo.topSpeedMph),
                 std::tuple(2U, 7.0, 1.7, 20.0));
        for (const char* bad :
             {"limo: length=7", "limo: lengthM=700", "limo; limo", "cab: widthM=2", "a b"}) {
            town.set("vehicles.types", bad);
            QVERIFY_THROWS_EXCEPTION(InputError, town.baked());
        }
    }

    void aWideCabIsNeverSentWhereItDoesNotFitAndKeepsToItsSpeed()
    {
        Town town = ring();
        town.set("vehicles.types", "wide: widthM=2.4, topSpeedMph=20");
        town.set("fleet.mix", "wide=50");
        town.set("fleet.requestsPerCabHour", "20");
        const auto bake = town.baked();
        Simulation fleet(bake, {.cabs = 6});
        std::set<VehicleTypeId> inTheLane;
        double fastestMps = 0;
        const auto look = [&](const Sample& cab) {
            if (roadOf(*bake, cab.edge) == "Pinch Lane") {
                inTheLane.insert(cab.type);
            }
            fastestMps = cab.type == cabType ? fastestMps : std::max(fastestMps, cab.speedMps);
        };
        QCOMPARE(play(bake, fleet, 900, look), "");
        QVERIFY(inTheLane == std::set{cabType});
        CHECK_NEAR(fastestMps, 8.94, 0.01);
    }

    void aMixThatNamesNoTypeIsAProblem()
    {
        Town town = ring();
        town.set("traffic.cars", "5");
        town.set("traffic.mix", "lorry=10");
        CHECK_CONTAINS(problemsWith(*town.baked(), "vehicle-type").at(0).message, "lorry");
    }

    void busesGoRoundWhatTheyDoNotFitAndCallAtEachStopInTurn()
    {
        Town town = ring();
        town.set("roads.designVehicle", "bus");
        addRoute(town, {{{300, 0}, -east}, {{100, 0}, -east}});
        addRoute(town, {{{150, 0}, east}, {{100, 200}, -east}}, 2);
        const auto bake = town.baked();
        for (const BusLine& line : bake->services->lines) {
            QCOMPARE(line.fault, "");
        }
        Simulation fleet(bake, {.cabs = 2});
        QCOMPARE(fleet.vehicleCount(), 5U);
        std::vector<double> calls;
        const auto look = [&](const Sample& bus) {
            QVERIFY(bus.type == cabType || roadOf(*bake, bus.edge) != "Pinch Lane");
            if (bus.vehicle == VehicleId(4) && bus.state == RideState::Waiting &&
                (calls.empty() || std::abs(calls.back() - bus.pos.x) > 1)) {
                calls.push_back(bus.pos.x);
            }
        };
        QCOMPARE(play(bake, fleet, 600, look), "");
        QVERIFY(calls.size() >= 6);
        for (std::size_t call = 1; call < calls.size(); ++call) {
            CHECK_NEAR(calls[call - 1] + calls[call], 250.0, 1);
        }
    }

    void aRouteThatCannotBeDrivenIsAnErrorAndTheRestOfTheFleetRuns()
    {
        Town town = ring();
        addRoute(town, {{{150, 0}, east}, {{200, 100}, {0, 1}}});
        const auto bake = town.baked();
        const Problem problem = problemsWith(*bake, "bus-route").at(0);
        QVERIFY(problem.severity == Severity::Error);
        CHECK_CONTAINS(problem.message, "Pinch Lane");
        QCOMPARE(Simulation(bake, {.cabs = 3}).vehicleCount(), 3U);
    }

    void cabsQueueAlongARankFromItsHead()
    {
        Town town = ring();
        town.set("fleet.requestsPerCabHour", "0");
        const auto plain = town.baked();
        changeRank(town.project,
                   addStand(town.project, *plain, StandKind::Rank, laneAt(*plain, {120, 0}, east)), "Station",
                   20);
        const auto bake = town.baked();
        Simulation fleet(bake, {.cabs = 6});
        QCOMPARE(play(bake, fleet, 400, [](const Sample&) {}), "");
        std::vector<double> queue;
        for (const Sample& cab : fleet.cabs()) {
            if (cab.speedMps == 0 && std::abs(cab.pos.y - 5) < 0.1 && cab.pos.x > 95 && cab.pos.x < 121) {
                queue.push_back(cab.pos.x);
            }
        }
        // Three cabs and the two gaps between them take 17.5 m.
        QCOMPARE(queue.size(), 3U);
        CHECK_NEAR(std::ranges::max(queue), 120.0, 0.2);
    }

    void otherCarsComeAndGoOnlyAtTheEdgeOfTheMap()
    {
        Town town = gridTown(3);
        town.road({{-200, 100}, {0, 100}}).roadClass = RoadClass::Main;
        town.road({{200, 100}, {400, 100}}).roadClass = RoadClass::Main;
        town.level.bounds = {{-200, -50}, {400, -50}, {400, 250}, {-200, 250}};
        town.set("traffic.cars", "12");
        const auto bake = town.baked();
        Simulation fleet(bake, {.cabs = 2});
        std::map<VehicleId, std::pair<Sample, Sample>> lives;
        const auto look = [&](const Sample& car) {
            lives.try_emplace(car.vehicle, car, car).first->second.second = car;
        };
        QCOMPARE(play(bake, fleet, 600, look), "");
        QVERIFY(lives.size() > 24);
        const auto isAtTheEdge = [](const Sample& car) { return std::abs(car.pos.x - 100) > 260; };
        for (const auto& [id, life] : lives) {
            QCOMPARE(fleet.roleOf(id) == VehicleRole::Car, id.index() >= 2);
            QVERIFY(life.first.t < 1 || isAtTheEdge(life.first));
            QVERIFY(fleet.isPresent(id) || isAtTheEdge(life.second));
            QVERIFY(id.index() < 2 || !fleet.isPresent(id) || !fleet.rideOf(id));
        }
    }
};

QTEST_GUILESS_MAIN(ServicesTest)
#include "services_test.moc"
