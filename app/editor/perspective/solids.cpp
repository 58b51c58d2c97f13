#include "app/editor/perspective/solids.h"

#include "app/editor/perspective/eye.h"
#include "core/geometry/eigen_views.h"
#include "core/runtime/base/angles.h"

#include <Eigen/Geometry>
#include <algorithm>

namespace kerbside::editor {
namespace {

/// The sun is high and to one side, so that roofs and the two kinds of wall in a street each have a shade.
Colour lit(Colour colour, Vec3 a, Vec3 b, Vec3 c)
{
    constexpr Vec3 sun{0.55, 0.25, 0.8};
    const Eigen::Vector3d normal = (asEigen(b) - asEigen(a)).cross(asEigen(c) - asEigen(a)).normalized();
    return colour.towards({0x10141c}, 0.4 * std::max(0.8 - std::abs(normal.dot(asEigen(sun))), 0.0));
}

} // namespace

void Solids::add(Vec3 corner, Colour colour, Coat coat)
{
    const Vec3 own = corner - m_origin;
    const auto byte = [colour](unsigned shift) { return static_cast<std::uint8_t>(colour.rgb >> shift); };
    m_vertices.push_back({{static_cast<float>(own.x), static_cast<float>(own.y), static_cast<float>(own.z)},
                          {byte(16), byte(8), byte(0), static_cast<std::uint8_t>(coat)}});
}

void Solids::fan(std::size_t count)
{
    const auto first = static_cast<std::uint32_t>(m_vertices.size() - count);
    for (std::uint32_t corner = 2; corner < count; ++corner) {
        m_indices.insert(m_indices.end(), {first, first + corner - 1, first + corner});
    }
}

void Solids::endFace(std::span<const Vec3> corners)
{
    const auto count = static_cast<std::uint32_t>(corners.size());
    const Vec3 middle = mix(corners.front(), corners[count / 2], 0.5);
    double radiusM = 0;
    for (const Vec3 corner : corners) {
        radiusM = std::max(radiusM, (corner - middle).length());
    }
    m_faces.push_back(
        {static_cast<std::uint32_t>(m_vertices.size()) - count, count, middle - m_origin, radiusM});
    fan(count);
}

void Solids::showOnlyFrom(Vec3 outwards)
{
    m_faces.back().outwards = outwards;
}

void Solids::flat(std::span<const Vec3> corners, Colour colour, Coat coat)
{
    for (const Vec3 corner : corners) {
        add(corner, colour, coat);
    }
    endFace(corners);
}

void Solids::face(std::span<const Vec3> corners, Colour colour, Coat coat)
{
    if (corners.size() >= 3) {
        flat(corners, lit(colour, corners[0], corners[1], corners[2]), coat);
    }
}

void Solids::blend(const std::array<Vec3, 4>& corners, Colour first, Colour last, Coat coat)
{
    for (std::size_t index = 0; index < corners.size(); ++index) {
        add(corners.at(index), index < 2 ? first : last, coat);
    }
    endFace(corners);
}

void Solids::wall(Vec2 from, Vec2 to, double lowZ, double highZ, Colour colour)
{
    const std::array corners{atHeight(from, lowZ), atHeight(to, lowZ), atHeight(to, highZ),
                             atHeight(from, highZ)};
    const Colour shaded = lit(colour, corners[0], corners[1], corners[2]);
    blend(corners, shaded.towards(style::shadow, 0.2), shaded, Coat::Solid);
}

void Solids::block(const Placement& body, Vec3 low, Vec3 high, Colour colour)
{
    const std::array<Vec2, 5> ring{low.xy(), {high.x, low.y}, high.xy(), {low.x, high.y}, low.xy()};
    const auto at = [&](std::size_t corner, double z) { return body(atHeight(ring.at(corner), z)); };
    for (std::size_t side = 0; side < 4; ++side) {
        face({at(side, low.z), at(side + 1, low.z), at(side + 1, high.z), at(side, high.z)}, colour);
    }
    face({at(0, high.z), at(1, high.z), at(2, high.z), at(3, high.z)}, colour);
}

void Solids::column(Vec3 base, double radiusM, double heightM, Colour colour)
{
    constexpr std::size_t sides = 8;
    const auto corner = [&](std::size_t index) {
        return base.xy() + direction(2 * pi * static_cast<double>(index) / sides) * radiusM;
    };
    std::array<Vec3, sides> top;
    for (std::size_t side = 0; side < sides; ++side) {
        wall(corner(side), corner(side + 1), base.z, base.z + heightM, colour);
        showOnlyFrom(atHeight(corner(side) + corner(side + 1) - base.xy() * 2, 0));
        top.at(side) = atHeight(corner(side), base.z + heightM);
    }
    face(top, colour);
}

void Solids::rod(Vec3 from, Vec3 to, double radiusM, Colour colour, Coat coat)
{
    const Eigen::Vector3d along = asEigen(to) - asEigen(from);
    if (along.norm() < 1e-6) {
        return;
    }
    const Eigen::Vector3d across = along.unitOrthogonal();
    const Vec3 one = toVec3(across * radiusM);
    const Vec3 other = toVec3(along.normalized().cross(across) * radiusM);
    const std::array ring{one, other, -one, -other, one};
    for (std::size_t side = 0; side < 4; ++side) {
        const std::array corners{from + ring.at(side), from + ring.at(side + 1), to + ring.at(side + 1),
                                 to + ring.at(side)};
        coat == Coat::Solid ? face(corners, colour) : flat(corners, colour, coat);
    }
}

void Solids::ribbon(std::span<const Vec3> line, double widthM, Colour colour, Coat coat)
{
    const auto sideAt = [&](std::size_t index) {
        const Vec3 along = line[std::min(index + 1, line.size() - 1)] - line[index == 0 ? 0 : index - 1];
        return atHeight(along.xy().unit().left() * (widthM / 2), 0);
    };
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Vec3 from = line[index - 1];
        const Vec3 to = line[index];
        flat({from + sideAt(index - 1), from - sideAt(index - 1), to - sideAt(index), to + sideAt(index)},
             colour, coat);
    }
}

/// A software rasteriser spends longer on setting up a triangle than this does on leaving it out.
void Solids::append(const Solids& other, const Eye& eye)
{
    const Vec3 apart = other.m_origin - m_origin;
    const std::array shift{static_cast<float>(apart.x), static_cast<float>(apart.y),
                           static_cast<float>(apart.z)};
    for (const Face& one : other.m_faces) {
        const Vec3 middle = other.m_origin + one.middle;
        const Vec3 toEye = eye.pos() - middle;
        if (asEigen(toEye).dot(asEigen(one.outwards)) < 0 || !eye.sees(middle, one.radiusM)) {
            continue;
        }
        for (SolidVertex vertex : std::span(other.m_vertices).subspan(one.first, one.count)) {
            std::ranges::transform(vertex.position, shift, vertex.position.begin(), std::plus());
            m_vertices.push_back(vertex);
        }
        fan(one.count);
    }
}

std::array<Vec3, 2> Solids::bounds() const
{
    Eigen::AlignedBox3d box;
    for (const SolidVertex& vertex : m_vertices) {
        box.extend(Eigen::Vector3d(vertex.position[0], vertex.position[1], vertex.position[2]));
    }
    return {m_origin + toVec3(box.min()), m_origin + toVec3(box.max())};
}

} // namespace kerbside::editor
