// Counts the pairs of junctions with no route between them, and finds the route with the most edges.
#pragma once

#include "core/routing/routing.h"

namespace kerbside {

RoutingSummary summariseRouting(const Graph& graph, const Routing& routing, const Progress& progress);

} // namespace kerbside
