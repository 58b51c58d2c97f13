// The game's driver's two questions to the physics engine: where is the ground, and what is ahead?
#pragma once

#include "core/follower/follower.h"
#include "core/ground/ground.h"

#include <span>

namespace kerbside {

using Neighbours = std::span<const Follower* const>;

/// From a point to a vehicle's body as seen from above, or zero inside it.
double gapToBodyM(Vec2 point, const Follower& vehicle, const CabSettings& cab);

/// The height that a vehicle's ground traces tell it to be at.
double traceGround(const Follower& self, Neighbours others, const Ground& ground, const Settings& settings);

/// The line that the probe sphere's centre sweeps, straight ahead from the front bumper.
struct ProbeLine {
    ProbeLine(const Settings& settings, double speedMps);

    double reachM;
    /// Above the route where it `followsRoute`, and otherwise above the vehicle.
    double heightM;
    bool followsRoute;
    /// It tilts with the body.
    bool followsPitch;
};

/// The first thing that the probe sphere touches.
struct Sighting {
    /// From the front bumper.
    double distanceM = 0;
    /// With neither of these, it is the road's surface.
    const Obstacle* obstacle = nullptr;
    const Follower* vehicle = nullptr;
};

std::optional<Sighting> sweepProbe(const Follower& self, Neighbours others, const Ground& ground,
                                   const Settings& settings);

} // namespace kerbside
