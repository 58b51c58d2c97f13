// Finds the edges and turns that a level's lane arrows and lane links belong to.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"

#include <map>

namespace kerbside {

struct LaneMarks {
    /// They point into the level.
    std::map<EdgeId, const LaneArrows*> arrows;
    std::map<TurnId, const LaneLinks*> links;
};

/// Marks on roads with one lane each way change nothing, and are left out.
LaneMarks findLaneMarks(const Level& level, const Graph& graph);

} // namespace kerbside
