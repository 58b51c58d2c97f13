// Routes each bus line from stop to stop, over the roads that its buses fit.
#pragma once

#include "core/vehicles/services.h"

namespace kerbside {

struct BusTown {
    const Level& level;
    const Graph& graph;
    const Routing& routing;
    const Stops& stops;
    const VehicleFits& fits;
};

/// The drawn routes in order, and then that of `fleet.buses` if there are any. Each fault is a `bus-route`
/// problem.
std::vector<BusLine> planBusLines(const BusTown& town, const ServiceOrders& orders,
                                  std::vector<Problem>& problems);

} // namespace kerbside
