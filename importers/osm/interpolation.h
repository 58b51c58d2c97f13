// Fills in the house numbers between the ends of an addr:interpolation range.
#pragma once

#include "importers/osm/map.h"

namespace kerbside::osm {

/// Adds a door for each number along a range, unless `level` has that address already.
void addInterpolatedDoors(const Map& map, Level& level, const Progress& progress);

} // namespace kerbside::osm
