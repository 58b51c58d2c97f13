// Which indicator a careful driver has switched on.
#pragma once

#include "core/runtime/traffic/cab.h"

namespace kerbside::runtime {

/// `wantedSide` is that of a lane that it is waiting to change into.
std::optional<Side> indicatorOf(const Cab& cab, const Town& town, std::optional<Side> wantedSide);

/// The side that a driver indicates for a turn, if any.
std::optional<Side> sideOfTurn(const Turn& turn, const LaneNetwork& network, Side driveOn);

} // namespace kerbside::runtime
