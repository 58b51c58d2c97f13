// What runs in a town besides plain cabs: its bus routes and its mix of vehicle types, and where each may
// drive.
#pragma once

#include "core/project/street_edits.h"
#include "core/runtime/routing/router.h"
#include "core/runtime/town/town_vehicles.h"
#include "core/stops/stops.h"
#include "core/vehicles/vehicle_fit.h"

namespace kerbside {

struct BusCall {
    std::string name;
    /// Absent where its kerb has gone.
    std::optional<Stop> stop;
};

struct BusLine {
    /// That of its `BusRouteEdit`. Empty for the route of `fleet.buses`.
    std::string id;
    std::string name;
    VehicleTypeId type = cabType;
    std::size_t buses = 0;
    std::vector<BusCall> calls;
    /// From each call to the next, and from the last to the first. One that cannot be driven is absent.
    std::vector<std::optional<Route>> legs;
    /// A clause that says why its buses cannot run. Empty where they can.
    std::string fault;

    /// Of one round, with no time at the stops.
    Travel travel() const;
};

struct Services {
    std::shared_ptr<const VehicleFits> fits;
    std::vector<BusLine> lines;
    std::vector<runtime::TypeShare> cabMix;
    std::vector<runtime::TypeShare> carMix;
    VehicleTypeId patrolType = cabType;
    /// For each type, the turns that its vehicles may make. It is empty for a type that fits everywhere.
    Table<VehicleTypeId, Table<TurnId, bool>> turns;
    std::vector<Problem> problems;
};

/// All that decides the services, besides the town itself.
struct ServiceOrders {
    std::vector<BusRouteEdit> routes;
    TrafficSettings traffic;
    std::int64_t listedBuses = 0;
    std::string listedRoute;
    std::int64_t patrols = 0;
    std::string designVehicle;

    static ServiceOrders from(const Settings& settings, const std::vector<BusRouteEdit>& routes);
    bool operator==(const ServiceOrders&) const = default;
};

Services planServices(const Level& level, const Graph& graph, const Routing& routing, const Stops& stops,
                      std::shared_ptr<const VehicleFits> fits, const ServiceOrders& orders);

/// The spots at which a rank's cabs stand, from its head back.
std::vector<Stop> rankBays(const Stops& stops, const Stand& rank, const Settings& settings);

} // namespace kerbside
