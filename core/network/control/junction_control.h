// Gives each junction its control: from its roads, then from the level's marks, then from the designer's
// edits.
#pragma once

#include "core/graph/graph.h"
#include "core/project/project.h"

namespace kerbside {

/// Also makes the signals, and adds each control's mean delay to the time of the turns that it holds.
void controlJunctions(const Level& level, const Settings& settings, const std::vector<JunctionEdit>& edits,
                      Graph& graph);

} // namespace kerbside
