// Fills the all-pairs table of a small town.
#pragma once

#include "core/routing/routing.h"

namespace kerbside {

/// Each row is exactly what `Search::runToAll` gives, ties included. `routing` needs only its moves' costs.
RouteTable buildRouteTable(const Graph& graph, const Routing& routing, const Progress& progress = {});

} // namespace kerbside
