// Where an Unreal component stands in the world, in Unreal's own coordinates.
#pragma once

#include "core/geometry/eigen_views.h"
#include "importers/unreal/t3d_text.h"

#include <Eigen/Geometry>

namespace kerbside::unreal {

/// Unreal keeps scale apart from rotation, so that a chain of parents never shears.
struct Placement {
    Eigen::Vector3d origin = Eigen::Vector3d::Zero();
    Eigen::Matrix3d rotation = Eigen::Matrix3d::Identity();
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();
    /// It hangs from a socket of a mesh, whose offset the file lacks.
    bool onSocket = false;

    Eigen::Affine3d transform() const;
};

/// From "(Pitch=,Yaw=,Roll=)" in degrees.
Eigen::Matrix3d rotationOf(const Value& rotator);

/// Follows AttachParent within the actor, whose root stands at `base`.
Placement placementOf(const Actor& actor, const Object& component, const Placement& base);

} // namespace kerbside::unreal
