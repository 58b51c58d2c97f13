// Gathers signalled junctions into sets, and each set's turns into groups.
#pragma once

#include "core/graph/graph.h"
#include "core/project/street_edits.h"

#include <map>

namespace kerbside {

/// The junctions whose control the level or the designer chose, each with the designer's edit or null.
using ChosenControls = std::map<JunctionId, const JunctionEdit*>;

/// Whether two approaches face each other.
bool oppose(const Graph& graph, EdgeId one, EdgeId other);

/// Fills in the graph's `signals`, less their plans, and its `signalClashes`. Signals spread from a junction
/// to its twin on the other carriageway of a dual road, unless that has a chosen control of its own.
void gatherSignalSets(const Level& level, const ChosenControls& chosen, Side driveOn, Graph& graph);

} // namespace kerbside
