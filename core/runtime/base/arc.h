// A straight or a piece of a circle on the ground.
#pragma once

#include "core/runtime/base/small_angles.h"

namespace kerbside {

struct Arc {
    Pose start;
    double lengthM = 0;
    /// One over the radius, left positive. Zero is a straight.
    double curvature = 0;
    /// Where it starts along its curve.
    double fromM = 0;

    /// A negative distance runs the arc backwards.
    Pose at(double distanceM) const;
    Pose end() const { return at(lengthM); }
    double toM() const { return fromM + lengthM; }
};

inline Pose Arc::at(double distanceM) const
{
    const double angle = curvature * distanceM;
    if (std::abs(angle) < 1e-9) {
        return {start.pos + start.forward * distanceM, start.forward};
    }
    const Vec2 half = slightDirection(angle / 2);
    const Vec2 chord = start.forward * half.x + start.forward.left() * half.y;
    return {start.pos + chord * (2 * half.y / curvature), chord * half.x + chord.left() * half.y};
}

} // namespace kerbside
