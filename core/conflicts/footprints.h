// The ground that a cab's body may cover as it drives each short length of a lane.
#pragma once

#include "core/conflicts/obstacle_probe.h"
#include "core/conflicts/streets.h"
#include "core/runtime/base/box.h"
#include "core/runtime/network/lane_id.h"

#include <vector>

namespace kerbside {

/// Two cabs further apart in height than this pass over each other.
constexpr double headroomM = 2.5;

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
    /// As seen from above.
    bool overlaps(const Footprint& other) const
    {
        // Two rectangles are apart if a side of either separates them.
        const Vec2 span = other.pos - pos;
        const double cosine = std::abs(forward.dot(other.forward));
        const double sine = std::abs(forward.cross(other.forward));
        const auto reaches = [&](const Footprint& a, const Footprint& b) {
            return std::abs(a.forward.cross(span)) <
                       a.halfWidthM + b.halfLengthM * sine + b.halfWidthM * cosine &&
                   std::abs(a.forward.dot(span)) <
                       a.halfLengthM + b.halfLengthM * cosine + b.halfWidthM * sine;
        };
        return reaches(*this, other) && reaches(other, *this);
    }

    bool touches(const Footprint& other) const
    {
        return overlaps(other) && std::abs(z - other.z) < headroomM;
    }
};

/// One that overlaps whatever any of these does.
Footprint footprintAround(std::span<const Footprint> prints);

/// The sizes of the vehicles that may drive a lane and are not like a cab.
std::vector<CabSettings> largeVehiclesOn(LaneId id, const Streets& streets);

/// In order, covering the whole lane, with any swerves round obstacles and the pull-ins at its stops. Each
/// holds every vehicle that may drive the lane.
std::vector<Footprint> footprintsOf(LaneId id, const Streets& streets, const ObstacleProbe& probe,
                                    std::span<const Stop> stops);

} // namespace kerbside
