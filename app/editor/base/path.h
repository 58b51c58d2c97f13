// Lines with a width, as the map draws and labels them.
#pragma once

#include "core/anchors/road_anchors.h"
#include "core/graph/graph.h"

#include <vector>

namespace kerbside::editor {

using Path = std::vector<CentrePoint>;

/// Both have no width.
Path pathOf(const Lane& lane);
Path pathThrough(const std::vector<Vec3>& points);

/// Sets each point's `alongM` from the positions.
void measure(Path& path);
/// Interpolated, and held to the path's ends.
CentrePoint pointAlong(const Path& path, double alongM);
Pose poseAlong(const Path& path, double alongM);
Path partOf(const Path& path, double fromM, double toM);
/// Without the points that move neither the line nor its edges by more than `toleranceM`.
Path simplified(const Path& path, double toleranceM);

} // namespace kerbside::editor
