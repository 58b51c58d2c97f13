// A change of origin, rotation and scale, such as lies between a game's log and its level.
#pragma once

#include "core/runtime/base/vec.h"

namespace kerbside {

/// Turns about the vertical and scales, both about the origin, and then shifts.
struct Similarity {
    /// What becomes of the unit vector along x.
    Vec2 axis{1, 0};
    Vec3 shift;

    double scale() const { return axis.length(); }
    double rotation() const { return axis.heading(); }
    Vec2 turned(Vec2 vector) const { return axis * vector.x + axis.left() * vector.y; }
    Vec2 operator()(Vec2 point) const { return turned(point) + shift.xy(); }
    Vec3 operator()(Vec3 point) const { return atHeight((*this)(point.xy()), point.z * scale() + shift.z); }

    /// The one that takes `from` to `to`, and the span `fromSpan` to `toSpan`.
    static Similarity taking(Vec2 from, Vec2 to, Vec2 fromSpan, Vec2 toSpan)
    {
        Similarity change{Vec2{fromSpan.dot(toSpan), fromSpan.cross(toSpan)} * (1 / fromSpan.dot(fromSpan))};
        change.shift = atHeight(to - change.turned(from), 0);
        return change;
    }
};

} // namespace kerbside
