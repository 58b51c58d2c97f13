// Reads ASAM OpenDRIVE, as RoadRunner, CARLA and esmini write it.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/common/source.h"

namespace kerbside::opendrive {

/// Each junction becomes one joint, with a ban on every turn for which it has no connection.
Level readLevel(const Source& source, const Progress& progress);

} // namespace kerbside::opendrive
