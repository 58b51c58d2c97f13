// Joins lane to lane through each turn.
#pragma once

#include "core/network/moves/candidates.h"

namespace kerbside {

/// Fills in `Edge::outerLanes` and `Turn::laneTurns` for a graph whose turns are those of `chosen`, and whose
/// served network is known.
void joinLanes(const Level& level, const Layout& layout, const Setbacks& setbacks,
               const Table<TurnId, Candidate>& chosen, const Settings& settings, const Recall& recall,
               const Progress& progress, Graph& graph);

/// A lane of a turn, less the time that the control of its junction adds.
Lane asFirstLaid(const Graph& graph, LaneId id);

} // namespace kerbside
