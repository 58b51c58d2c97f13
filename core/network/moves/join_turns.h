// Joins edges with turns, and finds the served network.
#pragma once

#include "core/network/turns/junction_plan.h"
#include "core/project/edits.h"

namespace kerbside {

/// Fills in the turns and their lanes, the moves, and each edge's entries, exits and reach, for a graph that
/// has its edges. Leaves out the outer lanes that have no room, and reports the turns that do not fit their
/// junctions. It uses up the plan's curves.
void joinTurns(const Level& level, const Layout& layout, const Bans& bans, JunctionPlan& plan,
               const Settings& settings, const Edits& edits, const Recall& recall, const Progress& progress,
               Graph& graph);

} // namespace kerbside
