// Finds where a swerve would take a vehicle over a drop.
#pragma once

#include "core/ground/ground.h"

#include <algorithm>

namespace kerbside {

/// The part of a lane, or of a road, on which a swerve would end over a drop.
struct Brink {
    Vec3 pos;
    double lengthM = 0;
    double fallM = 0;
    /// How far the body would reach past the edge.
    double overM = 0;

    void include(const Brink& other)
    {
        pos = other.fallM > fallM ? other.pos : pos;
        fallM = std::max(fallM, other.fallM);
        overM = std::max(overM, other.overM);
        lengthM += other.lengthM;
    }
};

/// The edges that state a drop, or stand high enough above the lowest thing in the level to have one.
std::vector<EdgeId> raisedEdges(const Level& level, const Graph& graph);

/// It has no length where the lane is safe.
Brink brinkOf(const Lane& lane, const Ground& ground, const Settings& settings);

} // namespace kerbside
