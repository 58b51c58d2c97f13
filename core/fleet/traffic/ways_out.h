// Cabs that stop where they are in others' way must never shut each other in.
#pragma once

#include "core/fleet/traffic/conflict_map.h"

#include <vector>

namespace kerbside {

/// Whether cabs standing at these spots could all drive on to somewhere to wait, in some order.
bool canAllLeave(std::vector<LanePoint> standing, const Graph& graph, const ConflictMap& map,
                 double spacingM);

} // namespace kerbside
