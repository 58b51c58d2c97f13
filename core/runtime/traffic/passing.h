// Pulling out to pass parked cabs or one of the host's obstacles, when there is room and nothing is coming.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// A cab can still make a swerve that it starts this late.
constexpr double lateM = 0.3;

/// Where to wait behind a cab that is parking on the same edge, so as to have room to pull out round it.
std::optional<double> hangBackM(const TrafficState& traffic, const Presence& own, const Presence& parking);

/// Whether a swerve, on the cab's odometer, keeps clear of the cab's own stop and of its other swerves.
bool isFreeToPass(const TrafficState& traffic, const Cab& cab, const Swerve& swerve);

/// Starts a pass where the way is clear, and ends one that is complete.
void passWhenClear(TrafficState& traffic, VehicleId id);

/// Ends a pass, wherever the cab has got to.
void endPass(TrafficState& traffic, VehicleId id);

} // namespace kerbside::runtime
