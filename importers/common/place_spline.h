// Moves a spline from the coordinates of the engine object that holds it into the town's.
#pragma once

#include "core/geometry/eigen_views.h"
#include "importers/common/scene.h"
#include "importers/common/space.h"

#include <Eigen/Geometry>

namespace kerbside {

/// `world` takes the spline's coordinates to the file's. Widths are left as they are.
inline void placeSpline(Road& road, const Eigen::Affine3d& world, Space space)
{
    const bool mirrored = world.linear().determinant() < 0;
    for (RoadPoint& point : road.points) {
        point.pos = space.toMetres(toVec3(world * asEigen(point.pos)));
        for (std::optional<Vec3>* tangent : {&point.arrive, &point.leave}) {
            if (*tangent) {
                *tangent = space.toMetres(toVec3(world.linear() * asEigen(**tangent)));
            }
        }
        point.bank = mirrored ? 0 - point.bank : point.bank;
    }
    // An object that leans banks its road. One that lies on its side was only drawn in another plane.
    constexpr double uprightCosine = 0.7;
    const Eigen::Matrix3d axes = axesOf(space.frame());
    const Eigen::Matrix3d linear = axes * world.linear() * axes.transpose();
    const Eigen::Vector3d normal = linear.col(0).cross(linear.col(1)).normalized();
    for (std::size_t index = 0; std::abs(normal.z()) > uprightCosine && index < road.points.size(); ++index) {
        const Vec2 right = -forwardAt(road, index).xy().unit().left();
        road.points[index].bank += std::atan(normal.head<2>().dot(asEigen(right)) / normal.z());
    }
}

} // namespace kerbside
