// The points of a Curve3D or Curve2D resource.
#pragma once

#include "core/level/level.h"
#include "importers/godot/scene_text.h"

namespace kerbside::godot {

/// In the coordinates of the path that holds it. A 2D curve's x and y lie along x and z.
Road roadAlong(const Section& curve);

} // namespace kerbside::godot
