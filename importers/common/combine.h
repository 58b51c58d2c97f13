// Makes one sound level from what the readers found in each file.
#pragma once

#include "core/level/level.h"

#include <vector>

namespace kerbside {

/// Refuses a part that is past the limits, and a whole that has no roads. Leaves out roads with no length,
/// gives everything a unique id, and keeps the parts' node keys apart. The first part with roads sets the
/// frame and, if it is in longitude and latitude, has its driving side inferred.
Level combine(std::vector<Level> parts);

} // namespace kerbside
