// The ground that a cab's body may cover as it drives each short length of a lane.
#pragma once

#include "core/fleet/lane_id.h"
#include "core/fleet/obstacle_probe.h"
#include "core/geometry/box.h"

#include <vector>

namespace kerbside {

/// A rectangle that holds the body while its centre is between two distances along the lane.
struct Footprint {
    Vec2 pos;
    Vec2 forward;
    float z = 0;
    float halfLengthM = 0;
    float halfWidthM = 0;
    float fromM = 0;
    float toM = 0;

    float alongM() const { return (fromM + toM) / 2; }
    Box bounds() const;
    bool touches(const Footprint& other) const;
};

/// In order, covering the whole lane, with any swerves round obstacles and the pull-ins at its stops.
std::vector<Footprint> footprintsOf(LaneId id, const Bake& bake, const ObstacleProbe& probe,
                                    std::span<const Stop* const> stops);

} // namespace kerbside
