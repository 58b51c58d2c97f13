// The shapes of Unreal's splines, in the coordinates of the component that holds them.
#pragma once

#include "core/level/level.h"
#include "importers/unreal/t3d_text.h"

namespace kerbside::unreal {

/// Absent where the object states no curve.
std::optional<Road> componentSpline(const Object& component);

/// Whether any point is scaled across the spline, which a road's Blueprint often takes for its width.
bool isScaledAcross(const Object& component);

/// Whether a landscape segment ends at a socket of its control point's mesh.
bool endsAtSocket(const Object& segment);

/// Absent where either control point is not in the actor. Widths are set on its two points.
std::optional<Road> landscapeSegment(const Actor& actor, const Object& segment);

} // namespace kerbside::unreal
