// Whether there is a gap for a cab in the lane beside it, and how it gets one.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// A change of lane may begin this far past its last chance, and leaves this much clear road to spare.
constexpr double lateChangeM = 0.4;
constexpr double changeSlackM = 1;

/// Begins a change into the next lane, if the cab is sure to finish it and nobody need brake hard. It must be
/// over within a brisk change of `byM`, an odometer reading.
bool tryToChangeLane(TrafficState& traffic, VehicleId id, LaneId lane, double byM);

/// Has the nearest cab behind in that lane that can easily do so hang back for a moment.
void askToBeLetIn(TrafficState& traffic, VehicleId id, LaneId lane);

} // namespace kerbside::runtime
