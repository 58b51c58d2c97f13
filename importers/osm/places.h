// Finds the addresses and landmarks in OpenStreetMap, and a door for each.
#pragma once

#include "core/base/progress.h"
#include "importers/osm/map.h"

namespace kerbside::osm {

/// Doors face the roads that `level` already has.
void addPlaces(const Map& map, Level& level, const Progress& progress);

} // namespace kerbside::osm
