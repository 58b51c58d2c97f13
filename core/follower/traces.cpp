#include "core/follower/traces.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A ground trace starts this far above its anchor, so that it finds a ramp from below.
constexpr double traceAboveM = 2;
constexpr double traceBelowM = 100;

/// A rise of more than this under the leading trace is a ledge to get up on to, not a slope.
constexpr double ledgeM = 0.75;

/// The probe reaches this far past the bumper, and further by the stopping distance.
constexpr double probeReachM = 6;

/// The topmost road or ground under a point, looking down from just above a height.
double surfaceZ(Vec2 point, double anchorZ, const Ground& ground)
{
    const double topZ = anchorZ + traceAboveM;
    const std::optional<double> deckZ = ground.deckAt(point, anchorZ - traceBelowM, topZ);
    const double hitZ = deckZ ? *deckZ : ground.terrainAt(atHeight(point, anchorZ));
    // Ground that is above the start of the trace is not found, and the vehicle stays as it is.
    return hitZ > topZ ? anchorZ : hitZ;
}

/// The height found by traces across the body, some way ahead of its middle.
double traceAcross(double aheadM, const Follower& self, Neighbours others, const Ground& ground,
                   const Settings& settings)
{
    const Fixes fixes(settings.driver);
    const Vec2 middle = self.pos.xy() + self.forward() * aheadM;
    const double anchorZ = fixes.groundOnRoute ? self.here().point.pos.z : self.pos.z;
    double hitZ = anchorZ;
    if (!fixes.groundOnRoute) {
        // The body sinks with a side that hangs over an edge.
        const Vec2 side = self.forward().left() * (settings.cab.widthM / 2);
        const double sidesZ =
            surfaceZ(middle + side, anchorZ, ground) + surfaceZ(middle - side, anchorZ, ground);
        hitZ = std::min(surfaceZ(middle, anchorZ, ground), sidesZ / 2);
    }
    for (const Follower* other : fixes.groundIgnoresVehicles ? Neighbours() : others) {
        const double roofZ = other->pos.z + roofM;
        if (roofZ <= anchorZ + traceAboveM && gapToBodyM(middle, *other, settings.cab) == 0) {
            hitZ = std::max(hitZ, roofZ);
        }
    }
    return hitZ;
}

/// The rise for each metre forwards of a body whose wheels stand on the road.
double pitchOf(const Follower& self, const Ground& ground, const CabSettings& cab)
{
    const auto wheelZ = [&](double aheadM) {
        const Vec2 wheel = self.pos.xy() + self.forward() * aheadM;
        return ground.deckAt(wheel, self.pos.z - ledgeM, self.pos.z + ledgeM).value_or(self.pos.z);
    };
    return (wheelZ(cab.wheelbaseM / 2) - wheelZ(-cab.wheelbaseM / 2)) / cab.wheelbaseM;
}

} // namespace

double gapToBodyM(Vec2 point, const Follower& vehicle, const CabSettings& cab)
{
    const Vec2 apart = point - vehicle.pos.xy();
    return Vec2{std::max(std::abs(apart.dot(vehicle.forward())) - cab.lengthM / 2, 0.0),
                std::max(std::abs(apart.cross(vehicle.forward())) - cab.widthM / 2, 0.0)}
        .length();
}

double traceGround(const Follower& self, Neighbours others, const Ground& ground, const Settings& settings)
{
    // Under the body, and out to a length ahead so that the nose is up before a step.
    const double underZ = traceAcross(0, self, others, ground, settings);
    double z = underZ;
    for (const double lengths : {0.5, 1.0}) {
        const double aheadZ = traceAcross(lengths * settings.cab.lengthM, self, others, ground, settings);
        z = aheadZ > underZ + ledgeM ? std::max(z, aheadZ) : z;
    }
    return z;
}

// Unfixed, it leaves from the middle of the body along the body's own forward vector, pitch and all. Fixed,
// it is held above the route or, by a vehicle that takes no heights from there, level.
ProbeLine::ProbeLine(const Settings& settings, double speedMps)
    : reachM(probeReachM + Follower::stoppingM(speedMps, settings.cab))
{
    const Fixes fixes(settings.driver);
    heightM = fixes.probeClear ? settings.probe.heightM : roofM / 2;
    followsRoute = fixes.probeClear && fixes.groundOnRoute;
    followsPitch = !fixes.probeClear;
}

std::optional<Sighting> sweepProbe(const Follower& self, Neighbours others, const Ground& ground,
                                   const Settings& settings)
{
    const ProbeLine line(settings, self.speedMps());
    const double radiusM = settings.probe.radiusM;
    const double noseM = settings.cab.lengthM / 2;
    const double reachM = line.reachM;
    const Vec2 nose = self.pos.xy() + self.forward() * noseM;
    Box swept = Box::around(nose, 0);
    swept.include(nose + self.forward() * reachM);
    const std::vector<const Obstacle*> obstacles = ground.obstaclesIn(swept.grown(radiusM));
    const bool mayGraze = !line.followsRoute || settings.probe.heightM < radiusM;
    if (obstacles.empty() && others.empty() && !mayGraze) {
        return std::nullopt;
    }
    const double pitch = line.followsPitch ? pitchOf(self, ground, settings.cab) : 0;
    const auto centreZ = [&](double aheadM) {
        return line.heightM + (line.followsRoute
                                   ? self.itinerary().at(self.here().odometerM + aheadM).point.pos.z
                                   : self.pos.z + pitch * aheadM);
    };
    const int steps = static_cast<int>(std::ceil(reachM / std::max(radiusM, 0.25)));
    for (int step = 0; step <= steps; ++step) {
        const double distanceM = reachM * step / steps;
        const Vec2 centre = nose + self.forward() * distanceM;
        const auto spans = [&](double baseZ, double tallM) {
            const double z = centreZ(noseM + distanceM);
            return z + radiusM > baseZ && z - radiusM < baseZ + tallM;
        };
        for (const Obstacle* obstacle : obstacles) {
            if (distance(centre, obstacle->pos.xy()) < radiusM + obstacle->radiusM &&
                spans(obstacle->pos.z, obstacle->heightM)) {
                return Sighting{.distanceM = distanceM, .obstacle = obstacle};
            }
        }
        for (const Follower* other : others) {
            if (gapToBodyM(centre, *other, settings.cab) < radiusM && spans(other->pos.z, roofM)) {
                return Sighting{.distanceM = distanceM, .vehicle = other};
            }
        }
        if (mayGraze) {
            const double z = centreZ(noseM + distanceM);
            if (ground.deckAt(centre, z - radiusM, z + radiusM)) {
                return Sighting{.distanceM = distanceM};
            }
        }
    }
    return std::nullopt;
}

} // namespace kerbside
