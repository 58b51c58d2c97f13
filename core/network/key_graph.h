// Gives a finished graph the keys by which its changes are found.
#pragma once

#include "core/graph/graph_changes.h"

namespace kerbside {

/// The graph needs its `turnMemory`.
GraphKeys keyGraph(const Graph& graph, const Settings& settings);

} // namespace kerbside
