// Guesses where an extract of a map was cut out, where its file does not say or its roads stop short of the
// box.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/network/layout/segment_index.h"

#include <vector>

namespace kerbside {

/// The level's bounds or else a ring round its junctions, drawn in to each cut-off road that ends facing it.
/// Empty for a level that is not from a map.
std::vector<Vec2> likelyBounds(const Level& level, const Graph& graph, const SegmentIndex& segments);

} // namespace kerbside
