// Vec2 and Vec3 are plain storage. These views let Eigen work on them in place. Eigen is slow to compile, so
// only files that do linear algebra include this header.
#pragma once

#include "core/geometry/frame.h"

#include <Eigen/Core>

namespace kerbside {

static_assert(sizeof(Vec2) == 2 * sizeof(double) && sizeof(Vec3) == 3 * sizeof(double),
              "a view reads the members as an array");

/// A view lasts only as long as its vector does.
inline Eigen::Map<const Eigen::Vector2d> asEigen(const Vec2& vector)
{
    return Eigen::Map<const Eigen::Vector2d>(&vector.x);
}

inline Eigen::Map<const Eigen::Vector3d> asEigen(const Vec3& vector)
{
    return Eigen::Map<const Eigen::Vector3d>(&vector.x);
}

inline Vec2 toVec2(const Eigen::Vector2d& vector)
{
    return {vector.x(), vector.y()};
}

inline Vec3 toVec3(const Eigen::Vector3d& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

/// Takes a direction in a frame to the internal frame. Its transpose goes the other way.
Eigen::Matrix3d axesOf(Frame frame);

} // namespace kerbside
