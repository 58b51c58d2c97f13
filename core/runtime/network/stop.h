// Where a cab parks.
#pragma once

#include "core/runtime/network/network.h"

namespace kerbside {

struct Stop {
    LanePoint lanePoint;
    /// The parked cab's centre, after the nudge.
    Vec3 pos;
    Vec2 forward;
    /// The spot on the kerb beside it.
    Vec3 kerb;
    /// From the lane's centre towards the kerb. Never negative.
    double nudgeM = 0;
    /// The length of the walk from the door to `kerb`, as seen from above.
    double walkM = 0;
    /// The kerb is the one across a one-way street from the driving side.
    bool farKerb = false;

    /// The nudge towards the driving side.
    double signedNudgeM() const { return farKerb ? -nudgeM : nudgeM; }
};

/// Whether a vehicle that is `longerM` longer than a cab stands as clear of the junctions there as a cab
/// must.
inline bool hasKerbFor(const LaneNetwork& network, const Stop& stop, double longerM)
{
    const auto [edge, alongM] = stop.lanePoint;
    return alongM >= longerM / 2 && alongM <= network.edges[edge].lane.lengthM() - longerM / 2;
}

} // namespace kerbside
