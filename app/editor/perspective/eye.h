// Where the perspective view looks from, and what falls within it.
#pragma once

#include "app/editor/perspective/solids.h"

#include <optional>

namespace kerbside::editor {

struct Eye {
    Placement axes;
    Vec2 sizePx;
    /// The size in pixels of a metre that is a metre away.
    double focalPx = 1;
    /// The haze hides all that is further.
    double farM = 1;

    /// `fieldDeg` is the angle across the wider side of the picture.
    static Eye looking(Vec3 from, Vec3 towards, Vec2 sizePx, double fieldDeg, double farM);

    Vec3 pos() const { return axes.origin; }
    /// How far a point is ahead, to the left and above.
    Vec3 seen(Vec3 point) const;
    /// Absent for a point behind the eye.
    std::optional<Vec2> pixelOf(Vec3 point) const;
    bool sees(Vec3 centre, double radiusM) const;
};

} // namespace kerbside::editor
