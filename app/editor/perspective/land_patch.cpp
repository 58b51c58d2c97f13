#include "app/editor/perspective/land_patch.h"

#include "core/level/rings.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// The sides of a cutting rise by this much for each metre.
constexpr double cuttingSlope = 0.7;

/// The part of a convex polygon that lies to the left of a line.
std::vector<Vec2> leftOf(const std::vector<Vec2>& convex, Vec2 from, Vec2 to)
{
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < convex.size(); ++index) {
        const Vec2 one = convex[index];
        const Vec2 next = convex[(index + 1) % convex.size()];
        const double oneSide = (to - from).cross(one - from);
        const double nextSide = (to - from).cross(next - from);
        if (oneSide >= 0) {
            kept.push_back(one);
        }
        if (oneSide * nextSide < 0) {
            kept.push_back(mix(one, next, oneSide / (oneSide - nextSide)));
        }
    }
    return kept;
}

/// `ring` runs anticlockwise.
std::vector<Vec2> clipped(std::vector<Vec2> convex, std::span<const Vec2> ring)
{
    for (std::size_t index = 0; index < ring.size(); ++index) {
        convex = leftOf(convex, ring[index], ring[(index + 1) % ring.size()]);
    }
    return convex;
}

/// The highest that the land may be at a point, if it is to stay under a slab. `clearM` is as far as a
/// corner of the land's grid can be from a point of its cell.
double ceilingBy(const Slab& slab, Vec2 point, double clearM)
{
    constexpr double steepestRoad = 0.3;
    const Vec2 from = slab.from().xy();
    const Vec2 forward = (slab.to().xy() - from).unit();
    const double along = nearestFraction(from, slab.to().xy(), point);
    const Vec2 apart = point - mix(from, slab.to().xy(), along);
    const double z = std::min(mix(slab.corners[0].z, slab.corners[1].z, along),
                              mix(slab.corners[3].z, slab.corners[2].z, along));
    return z + steepestRoad * std::abs(apart.dot(forward)) +
           cuttingSlope * std::max(apart.length() - slab.widthM() / 2 - clearM, 0.0);
}

} // namespace

LandPatch::LandPatch(const Landscape& landscape, const RoadSlabs& roads, const Box& square) : m_square(square)
{
    const double clearM = square.size().length() / cells;
    for (std::size_t column = 0; column <= cells; ++column) {
        for (std::size_t row = 0; row <= cells; ++row) {
            const Vec2 corner = cornerAt(column, row);
            double z = landscape.landAt(corner);
            for (const Slab& slab : roads.all()) {
                if (slab.box.overlaps(Box::around(corner, reachM))) {
                    z = std::min(z, ceilingBy(slab, corner, clearM));
                }
            }
            m_heights.at(column).at(row) = z;
            m_isFlat = m_isFlat && std::abs(z - m_heights[0][0]) < 0.005;
        }
    }
}

Vec2 LandPatch::cornerAt(std::size_t column, std::size_t row) const
{
    return m_square.low +
           Vec2{static_cast<double>(column), static_cast<double>(row)} * (m_square.size().x / cells);
}

/// Each cell is two triangles, parted by the diagonal that rises to the north-east.
double LandPatch::heightAt(Vec2 point) const
{
    const Vec2 grid = (point - m_square.low) * (cells / m_square.size().x);
    const double x = std::clamp(grid.x, 0.0, cells - 1e-9);
    const double y = std::clamp(grid.y, 0.0, cells - 1e-9);
    const auto column = static_cast<std::size_t>(x);
    const auto row = static_cast<std::size_t>(y);
    const auto [lesser, greater] = std::minmax({x - std::floor(x), y - std::floor(y)});
    const bool isEastern = x - std::floor(x) > y - std::floor(y);
    const double sideZ = isEastern ? m_heights.at(column + 1).at(row) : m_heights.at(column).at(row + 1);
    return m_heights.at(column).at(row) * (1 - greater) + sideZ * (greater - lesser) +
           m_heights.at(column + 1).at(row + 1) * lesser;
}

void LandPatch::drape(std::vector<Vec2> convex, Colour colour, Coat coat, Solids& solids) const
{
    const auto lay = [&](const std::vector<Vec2>& piece) {
        std::vector<Vec3> corners(piece.size());
        std::ranges::transform(piece, corners.begin(),
                               [this](Vec2 corner) { return atHeight(corner, heightAt(corner)); });
        if (corners.size() >= 3 && std::abs(ringArea(piece)) > 1e-3) {
            m_isFlat ? solids.flat(corners, colour, coat) : solids.face(corners, colour, coat);
        }
    };
    convex = clipped(
        convex, std::array{cornerAt(0, 0), cornerAt(cells, 0), cornerAt(cells, cells), cornerAt(0, cells)});
    if (m_isFlat || convex.size() < 3) {
        lay(convex);
        return;
    }
    const Box box = ringBox(convex);
    for (std::size_t column = 0; column < cells; ++column) {
        for (std::size_t row = 0; row < cells; ++row) {
            const Vec2 low = cornerAt(column, row);
            const Vec2 high = cornerAt(column + 1, row + 1);
            if (box.overlaps({low, high})) {
                lay(clipped(convex, std::array{low, cornerAt(column + 1, row), high}));
                lay(clipped(convex, std::array{low, high, cornerAt(column, row + 1)}));
            }
        }
    }
}

} // namespace kerbside::editor
