// Curves that lead from one pose to another without bending tighter than a given radius.
#pragma once

#include "core/geometry/curve.h"

#include <optional>

namespace kerbside {

/// The gentler of an arc with a straight and a pair of arcs, where either is gentle enough.
std::optional<Curve> gentleCurve(Pose from, Pose to, double leastRadiusM);

/// The shortest curve driven forwards (a Dubins path). There always is one, but it may swing wide or loop.
Curve shortestCurve(Pose from, Pose to, double radiusM);

} // namespace kerbside
