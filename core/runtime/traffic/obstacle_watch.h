// How a driver sees the host's obstacles along its course, and which one it slows for.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// So near that its driver must watch in every step.
bool isNearObstacle(const TrafficState& traffic, const Cab& cab);

/// Sets the cab's `obstruction`.
void watchForObstacles(TrafficState& traffic, VehicleId id);

/// Whether something that hardly moves would keep a cab from getting to an odometer reading.
bool meetsSlowObstacle(const TrafficState& traffic, const Cab& cab, double toM);

/// How far a cab could go from one odometer reading towards another, in either direction, before it touched
/// an obstacle where that is now.
std::optional<double> firstTouchM(const TrafficState& traffic, const Cab& cab, double fromM, double toM);

} // namespace kerbside::runtime
