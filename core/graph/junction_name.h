// What a junction is called in a list or a message.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"

namespace kerbside {

/// "High Street and Mill Lane", from its two greatest roads that have names.
std::string junctionInWords(const Level& level, const Graph& graph, JunctionId id);

} // namespace kerbside
