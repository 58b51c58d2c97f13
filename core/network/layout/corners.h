// Rounds the corners of a drawn line to what a vehicle can steer.
#pragma once

#include "core/geometry/curve.h"
#include "core/roads/centreline.h"

#include <array>
#include <vector>

namespace kerbside {

/// A corner whose rounding leaves the carriageway.
struct TightCorner {
    Vec3 pos;
    /// How far beyond the road's edge the rounded centre line passes.
    double outsideM = 0;
};

struct RoundedLine {
    /// Ties a distance along the curve to one along the drawn line, which has the heights and widths.
    struct Anchor {
        double curveM = 0;
        double drawnM = 0;
    };

    Curve curve;
    std::vector<Anchor> anchors;
    /// How far in from each end the curve is still too tight. The junction there must reach that far.
    std::array<double, 2> kinkedM{};
    std::vector<TightCorner> tightCorners;

    double drawnAlongM(double curveM) const;
};

RoundedLine roundCorners(const Centreline& line, double leastRadiusM);

/// The radius to which a corner of this angle is rounded where there is room: as wide as keeps close to the
/// corner, so that the slight kinks of a polyline become the gentle bend that they stand for.
double roomyRadiusM(double angle, double leastRadiusM);

} // namespace kerbside
