#include "core/editing/underlay_fit.h"

#include "core/geometry/eigen_views.h"

#include <Eigen/Geometry>

#include <algorithm>

namespace kerbside {
namespace {

constexpr double leastApartPx = 1;
constexpr double leastApartM = 0.01;

/// Its columns are a span and that span turned left.
Eigen::Matrix2d basisAlong(const Eigen::Vector2d& span)
{
    Eigen::Matrix2d basis;
    basis << span, span.norm() * span.unitOrthogonal();
    return basis;
}

Eigen::Affine2d pixelsToGround(const Underlay& underlay)
{
    const auto& [firstPixel, secondPixel] = underlay.pixels;
    const auto& [firstPoint, secondPoint] = underlay.points;
    // An image's rows run down, so it is flipped before it is turned and scaled.
    const Eigen::Matrix2d flip = Eigen::Vector2d(1, -1).asDiagonal();
    Eigen::Matrix2d turnAndScale = Eigen::Matrix2d::Identity();
    if (pinsAreApart(underlay)) {
        turnAndScale = basisAlong(asEigen(secondPoint) - asEigen(firstPoint)) *
                       basisAlong(flip * (asEigen(secondPixel) - asEigen(firstPixel))).inverse();
    }
    Eigen::Affine2d fit = Eigen::Affine2d::Identity();
    fit.linear() = turnAndScale * flip;
    fit.translation() = asEigen(firstPoint) - fit.linear() * asEigen(firstPixel);
    return fit;
}

} // namespace

bool pinsAreApart(const Underlay& underlay)
{
    return distance(underlay.pixels[0], underlay.pixels[1]) >= leastApartPx &&
           distance(underlay.points[0], underlay.points[1]) >= leastApartM;
}

Vec2 groundUnder(const Underlay& underlay, Vec2 pixel)
{
    return toVec2(pixelsToGround(underlay) * asEigen(pixel));
}

void moveUnderlay(Underlay& underlay, const std::array<Vec2, 2>& from, const std::array<Vec2, 2>& to)
{
    const Eigen::Affine2d toPixels = pixelsToGround(underlay).inverse();
    underlay.pixels = {toVec2(toPixels * asEigen(from[0])), toVec2(toPixels * asEigen(from[1]))};
    underlay.points = to;
}

Underlay underlayCovering(const Box& area, Vec2 sizePx)
{
    const double metresPerPx = std::max(area.size().x / sizePx.x, area.size().y / sizePx.y);
    const Vec2 half = Vec2{sizePx.x, -sizePx.y} * (metresPerPx / 2);
    return {.pixels = {Vec2{}, sizePx}, .points = {area.centre() - half, area.centre() + half}};
}

} // namespace kerbside
