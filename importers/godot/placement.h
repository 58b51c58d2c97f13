// Where each node of a Godot scene stands in the world.
#pragma once

#include "core/geometry/eigen_views.h"
#include "importers/godot/scene_tree.h"

#include <Eigen/Geometry>

namespace kerbside::godot {

/// In Godot's 3D axes. A 2D node's x and y lie along x and z, as seen from above.
using Placements = std::vector<Eigen::Affine3d>;

/// By the index of each node.
Placements placeNodes(const SceneTree& tree, const Progress& progress);

} // namespace kerbside::godot
