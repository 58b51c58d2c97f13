// The routing stage of the bake.
#pragma once

#include "core/level/level.h"
#include "core/routing/routing.h"

namespace kerbside {

/// Of `level`, it reads only the roads that `graph` was made from.
Routing buildRouting(const Level& level, const Graph& graph, const RoutingSettings& settings,
                     const Progress& progress);

} // namespace kerbside
