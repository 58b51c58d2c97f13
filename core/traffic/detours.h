// Finding cabs that wait on each other in a ring, and sending one of them another way.
#pragma once

#include "core/routing/router.h"
#include "core/traffic/road_user.h"

namespace kerbside {

/// The cab that a standing one is waiting for, if any.
VehicleId waitsFor(const TrafficState& traffic, VehicleId id);

/// Each ring of standing cabs in which every one waits for the next.
std::vector<std::vector<VehicleId>> waitCycles(const TrafficState& traffic);

/// Sends a cab that is refused its passage through the best other one that is free now, and on to its goal
/// from there. False where none is.
bool takeDetour(TrafficState& traffic, VehicleId id, Router& router);

} // namespace kerbside
