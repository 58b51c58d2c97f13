// Why there is no route: how far a cab could get, and what stands in its way.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"

#include <string>

namespace kerbside {

struct Blockage {
    /// "one-way", "no-turn" or "gap".
    std::string cause;
    /// The last edge that can be driven, and the spot where the way ends.
    EdgeId edge;
    Vec3 reached;
    std::string message;
};

/// For two spots with no route from the first to the second.
Blockage findBlockage(const Level& level, const Graph& graph, LanePoint from, LanePoint to);

} // namespace kerbside
