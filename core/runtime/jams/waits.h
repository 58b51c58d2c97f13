// Who waits for whom.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// A cab that has stood for less than this is only pausing.
constexpr double standingS = 2;

/// The cab that a standing one is waiting for, if any.
VehicleId waitsFor(const TrafficState& traffic, VehicleId id);

/// The cab is in a queue whose head moves, or waits only for a light.
bool waitsForFlow(const TrafficState& traffic, VehicleId id);

/// One cab of each ring of standing cabs in which every one waits for the next.
PoolList<VehicleId> waitCycles(const TrafficState& traffic);

} // namespace kerbside::runtime
