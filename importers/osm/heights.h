// Gives heights to a map that has only layers.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace kerbside::osm {

/// A layer is only an order, so a flat, straight-sided road leaves the ground only where it must clear
/// another road, with ramps either side. `layers` is for the level's first roads, and any later ones are left
/// alone. Points that share a node key get one height, and points are added where the slope changes.
void setHeights(const Table<RoadId, int>& layers, Level& level, const Progress& progress);

} // namespace kerbside::osm
