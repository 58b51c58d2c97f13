// What a cab does at a stop line: at signals, and at an all-stop.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// Sets the cab's `signal`, from its course.
void findSignalAhead(TrafficState& traffic, VehicleId id);

/// Whether the control at a passage's entry keeps a cab from asking for that passage now.
bool isHaltedAtEntry(const TrafficState& traffic, VehicleId id, const Cab& cab, const Passage& passage);

/// A light lies between a cab and an odometer reading, and may well be red by the time that the cab is there.
bool mayBeStoppedBefore(const TrafficState& traffic, VehicleId id, double odometerM);

/// A light that is not green lies between a cab and an odometer reading, and the cab has no permission there.
bool waitsForGreen(const TrafficState& traffic, VehicleId id, double beforeM);

/// In every step, for a cab that has a `signal`: calls for its green, and stops for a light that it would
/// miss.
void watchSignal(TrafficState& traffic, VehicleId id);

} // namespace kerbside::runtime
