// Keeping a cab its distance behind those ahead of it.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// The odometer reading at which a cab stops whatever permission it has: to back out, to change lane or for a
/// light that it would miss.
double ownHoldM(const TrafficState& traffic, VehicleId id);

/// Sets the cab's `trafficMps`, its leader, and how far it is sure to get.
void keepDistance(TrafficState& traffic, VehicleId id);

/// The speed at which a cab can follow something that leaves it this gap.
double speedBehindMps(double gapM, double aheadMps, const DrivingSettings& settings);
/// The same behind another cab, which may brake harder or less hard.
double speedBehindMps(const TrafficState& traffic, VehicleId follower, double gapM, VehicleId ahead);

/// The odometer reading that a cab is sure to reach behind one ahead of it on a lane, which starts at
/// `laneFromM`.
double sureBehindM(const TrafficState& traffic, VehicleId follower, const Presence& ahead, double laneFromM);

} // namespace kerbside::runtime
