#include "core/vehicles/services.h"

#include "core/stops/kerb_search.h"
#include "core/vehicles/bus_lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

class ServicePlanner {
public:
    ServicePlanner(const Graph& graph, Services& services) : m_graph(graph), m_services(services)
    {
        for (const VehicleFit& fit : *services.fits) {
            services.turns.add(Table<TurnId, bool>(fit.fitsEverywhere ? 0 : graph.turns.size()));
        }
    }

    /// Lets a type drive wherever it can. None, with a problem, where it is unknown or fits no loop of road.
    VehicleTypeId letRoam(const std::string& name, std::string_view key)
    {
        const VehicleTypeId id = fitNamed(*m_services.fits, name);
        if (id && !(*m_services.fits)[id].fitsEverywhere) {
            m_services.turns[id] = roamingTurns(m_graph, (*m_services.fits)[id]);
        }
        if (id && (m_services.turns[id].empty() || std::ranges::count(m_services.turns[id], true) > 0)) {
            return id;
        }
        m_services.problems.push_back(
            {.code = "vehicle-type",
             .message = id ? fmt::format("The {} in {} fits no loop of road, so a vehicle of the cab's size "
                                         "runs in its place.",
                                         name, key)
                           : fmt::format("There is no vehicle type \"{}\", which {} names, so a vehicle of "
                                         "the cab's size runs in its place.",
                                         name, key),
             .fix = id ? "Make the type smaller, or lay the junctions out for it."
                       : "Add the type, or correct the name.",
             .cause = id ? name : ""});
        return {};
    }

    std::vector<runtime::TypeShare> mixOf(const std::string& text, std::string_view key)
    {
        std::vector<runtime::TypeShare> mix;
        const auto shares = parseMix(text);
        for (const auto& [name, percent] : shares.value()) {
            if (const VehicleTypeId id = percent > 0 ? letRoam(name, key) : VehicleTypeId();
                id && id != cabType) {
                mix.push_back({id, percent / 100});
            }
        }
        return mix;
    }

    /// A type that only works routes keeps to them, so that other streets need leave it no room.
    void letWork(const BusLine& line)
    {
        Table<TurnId, bool>& turns = m_services.turns[line.type];
        for (std::size_t i = 0; i < line.legs.size() && line.fault.empty() && !turns.empty(); ++i) {
            for (const Move move : line.legs[i]->moves) {
                turns[move.turn] = true;
            }
        }
    }

private:
    const Graph& m_graph;
    Services& m_services;
};

} // namespace

Travel BusLine::travel() const
{
    Travel total;
    for (const std::optional<Route>& leg : legs) {
        total = leg ? total + leg->travel : total;
    }
    return total;
}

ServiceOrders ServiceOrders::from(const Settings& settings, const std::vector<BusRouteEdit>& routes)
{
    ServiceOrders orders{routes,
                         settings.traffic,
                         settings.fleet.buses,
                         settings.fleet.busRoute,
                         settings.fleet.patrols,
                         settings.roads.designVehicle};
    // How many cars and patrols there are changes nothing here.
    orders.traffic.cars = std::min<std::int64_t>(orders.traffic.cars, 1);
    orders.patrols = std::min<std::int64_t>(orders.patrols, 1);
    return orders;
}

Services planServices(const Level& level, const Graph& graph, const Routing& routing, const Stops& stops,
                      std::shared_ptr<const VehicleFits> fits, const ServiceOrders& orders)
{
    Services services{.fits = std::move(fits)};
    ServicePlanner planner(graph, services);
    services.cabMix = planner.mixOf(orders.traffic.cabMix, "fleet.mix");
    services.carMix = planner.mixOf(orders.traffic.cars > 0 ? orders.traffic.carMix : "", "traffic.mix");
    // A game may add a patrol car to a town that has none.
    const VehicleTypeId patrol = fitNamed(*services.fits, "patrol");
    if (patrol && (orders.patrols > 0 || (*services.fits)[patrol].fitsEverywhere) &&
        planner.letRoam("patrol", "fleet.patrols")) {
        services.patrolType = patrol;
    }
    if (!fitNamed(*services.fits, orders.designVehicle)) {
        services.problems.push_back(
            {.code = "vehicle-type",
             .message = fmt::format("There is no vehicle type \"{}\", which roads.designVehicle names, so "
                                    "junctions are laid out for the cab.",
                                    orders.designVehicle),
             .fix = "Add the type, or correct the name."});
    }
    services.lines = planBusLines({level, graph, routing, stops, *services.fits}, orders, services.problems);
    for (const BusLine& line : services.lines) {
        planner.letWork(line);
    }
    return services;
}

std::vector<Stop> rankBays(const Stops& stops, const Stand& rank, const Settings& settings)
{
    // A cab stops a little short of the gap that it keeps, and must still get right to its bay.
    constexpr double slackM = 0.5;
    const double spacingM = settings.cab.lengthM + settings.fleet.gapM + slackM;
    std::vector<Stop> bays{rank.stop};
    const auto [edge, headM] = rank.stop.lanePoint;
    // A stored run has no kerbs to ask.
    for (int bay = 1; stops.search && bay * spacingM + settings.cab.lengthM <= rank.lengthM; ++bay) {
        const double alongM = headM - bay * spacingM;
        if (alongM < spacingM / 2) {
            break;
        }
        bays.push_back(stopAt(stops, {edge, alongM}, sideOf(rank.stop)));
    }
    return bays;
}

} // namespace kerbside
