// Joins edges with turns, and finds the served network.
#pragma once

#include "core/network/turns/junction_plan.h"
#include "core/project/edits.h"

namespace kerbside {

/// Fills in the turns and their lanes, the moves, and each edge's entries, exits and reach, for a graph that
/// has its edges. Reports the turns that do not fit their junctions.
void joinTurns(const Level& level, const Layout& layout, const Bans& bans, const JunctionPlan& plan,
               const Settings& settings, const Edits& edits, const Progress& progress, Graph& graph);

} // namespace kerbside
