// Changing lane: to make a turn, to reach a kerb, to pass, and to go back to the kerb-side lane.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// Sets the cab's `change`, from its course.
void findNeededChange(TrafficState& traffic, VehicleId id);

/// The cab cannot make its `change`: there is no room for it, or the cab has waited long enough for a gap.
bool hasMissedChange(const TrafficState& traffic, VehicleId id);

/// Now and then looks at the lanes beside the cab, and begins a change that is wanted and safe. True if it
/// did.
bool changeLaneIfWorthIt(TrafficState& traffic, VehicleId id);

} // namespace kerbside::runtime
