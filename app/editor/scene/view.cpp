#include "app/editor/scene/view.h"

#include "core/geometry/eigen_views.h"

#include <Eigen/LU>

namespace kerbside::editor {
namespace {

/// Its rows are the screen's right and up, as directions on the ground.
Eigen::Matrix2d rotationOf(const View& view)
{
    Eigen::Matrix2d rotation;
    rotation << view.up.y, -view.up.x, view.up.x, view.up.y;
    return rotation;
}

/// From metres about the view's centre to pixels about its middle, which run down.
Eigen::Matrix2d projectionOf(const View& view)
{
    return Eigen::Vector2d(view.pxPerM, -view.pxPerM).asDiagonal() * rotationOf(view);
}

} // namespace

Vec2 View::turned(Vec2 world) const
{
    return toVec2(rotationOf(*this) * asEigen(world));
}

Vec2 View::toScreen(Vec2 world) const
{
    return sizePx * 0.5 + toVec2(projectionOf(*this) * asEigen(world - centre));
}

Vec2 View::toWorld(Vec2 screen) const
{
    return centre + toVec2(projectionOf(*this).inverse() * asEigen(screen - sizePx * 0.5));
}

Box View::area(double marginPx) const
{
    Box box;
    for (const Vec2 corner : {Vec2{}, Vec2{sizePx.x, 0}, Vec2{0, sizePx.y}, sizePx}) {
        box.include(toWorld(corner));
    }
    return box.grown(marginPx / pxPerM);
}

} // namespace kerbside::editor
