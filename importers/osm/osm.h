// Reads OpenStreetMap, as XML or PBF.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/common/source.h"

#include <span>

namespace kerbside::osm {

/// In metres about the centre of the roads.
Level readLevel(std::span<const Source> sources, const Progress& progress);

} // namespace kerbside::osm
