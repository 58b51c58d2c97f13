// Roads whose width limit shuts the cab out.
#pragma once

#include "core/level/level.h"
#include "core/project/settings.h"

namespace kerbside {

/// A note where the road is open to traffic, but not to a vehicle as wide as the cab.
std::optional<Problem> findWidthLimit(const Level& level, RoadId id, const CabSettings& cab);

} // namespace kerbside
