// Permission to go through a junction, a single track or any other passage.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

/// A cab that has given way for this long is let out.
constexpr double letOutAfterS = 20;

/// Whether a cab may take a passage now. `cab` may be a copy with another course, to try that course out.
/// With `Go`, `precedents` holds the cabs that it must let through on the way.
Answer askFor(const TrafficState& traffic, VehicleId id, const Cab& cab, const Passage& passage,
              PoolList<Precedent>& precedents);

/// Gives the cab its passage on those terms, and finds its next.
void grantPassage(TrafficState& traffic, VehicleId id, std::span<const Precedent> precedents);

/// Notes where a cab stands in others' way, or is going to. With no region, it stands in nobody's.
void standIn(TrafficState& traffic, VehicleId id, RegionId region, LanePoint spot);

/// The same, for the spot where the cab is now.
void standWhereItIs(TrafficState& traffic, VehicleId id);

/// Takes back the permission of a cab that is at rest and cannot go on, so that others need not wait for it.
void revokePermission(TrafficState& traffic, VehicleId id);

} // namespace kerbside::runtime
