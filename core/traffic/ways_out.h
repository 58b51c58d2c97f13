// Cabs that stop where they are in others' way must never shut each other in.
#pragma once

#include "core/conflicts/conflict_map.h"

#include <functional>
#include <vector>

namespace kerbside {

/// Whether a cab could drive along an edge between two distances without meeting the back of a queue.
using RoomCheck = std::function<bool(EdgeId, double, double)>;

/// Whether the first of the cabs standing at these spots could drive on to somewhere to wait, if need be
/// after some of the others have.
bool canFirstLeave(std::vector<LanePoint> standing, const Graph& graph, const ConflictMap& map,
                   double spacingM, const RoomCheck& hasRoom = {});

} // namespace kerbside
