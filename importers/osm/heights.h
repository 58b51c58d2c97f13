// Gives heights to a map that has only layers.
#pragma once

#include "core/level/level.h"

namespace kerbside::osm {

/// Lifts or sinks each flat, straight-sided road by its layer, and spreads ramps over the roads that lead
/// to it. Points that share a node key get one height, and points are added where a ramp starts or ends.
void setHeights(const Table<RoadId, int>& layers, Table<RoadId, Road>& roads);

} // namespace kerbside::osm
