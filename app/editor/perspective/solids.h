// Shaded triangles in three dimensions, for the perspective view.
#pragma once

#include "app/editor/base/map_style.h"
#include "core/runtime/base/box.h"

#include <array>
#include <span>
#include <vector>

namespace kerbside::editor {

/// Where two faces lie in one plane, the later coat shows.
enum class Coat : std::uint8_t {
    Land = 6,
    Lawn = 8,
    Water = 10,
    Paving = 12,
    Pavement = 14,
    Solid = 16,
    Paint = 17,
    Shadow = 18,
    Highlight = 19,
    /// Seen through everything.
    InFront = 254,
    Sky = 255
};

/// Laid out as the attributes of solid.vert.
struct SolidVertex {
    std::array<float, 3> position;
    /// Red, green, blue and the coat.
    std::array<std::uint8_t, 4> colour;
};

/// A body's own axes in the town.
struct Placement {
    Vec3 origin;
    Vec3 forward{1, 0, 0};
    Vec3 left{0, 1, 0};
    Vec3 up{0, 0, 1};

    static Placement level(Vec3 origin, Vec2 forward)
    {
        return {origin, atHeight(forward, 0), atHeight(forward.left(), 0)};
    }

    Vec3 operator()(Vec3 own) const { return origin + forward * own.x + left * own.y + up * own.z; }
};

constexpr Vec3 upBy(double metres)
{
    return {0, 0, metres};
}

struct Eye;

class Solids {
public:
    using Corners = std::initializer_list<Vec3>;

    /// Vertices are relative to `origin`, as floats would be too coarse far from zero.
    explicit Solids(Vec3 origin = {}) : m_origin(origin) {}

    /// A convex polygon, shaded by the way that it faces. Both of its sides show.
    void face(std::span<const Vec3> corners, Colour colour, Coat coat = Coat::Solid);
    void face(Corners corners, Colour colour, Coat coat = Coat::Solid)
    {
        face(std::span(corners), colour, coat);
    }
    /// The same with no shading, for lamps and for surfaces that overlap and must not show a seam.
    void flat(std::span<const Vec3> corners, Colour colour, Coat coat);
    void flat(Corners corners, Colour colour, Coat coat) { flat(std::span(corners), colour, coat); }
    /// A quadrilateral whose colour changes from its first two corners to its last two.
    void blend(const std::array<Vec3, 4>& corners, Colour first, Colour last, Coat coat);
    /// Upright, and a little darker at its foot.
    void wall(Vec2 from, Vec2 to, double lowZ, double highZ, Colour colour);

    /// Between two opposite corners on a body's axes.
    void block(const Placement& body, Vec3 low, Vec3 high, Colour colour);
    void column(Vec3 base, double radiusM, double heightM, Colour colour);
    void rod(Vec3 from, Vec3 to, double radiusM, Colour colour, Coat coat = Coat::Solid);
    /// A level band along a line.
    void ribbon(std::span<const Vec3> line, double widthM, Colour colour, Coat coat);

    /// The last face is seen only from the side that this points to.
    void showOnlyFrom(Vec3 outwards);

    /// Adds those of another's faces that an eye can see.
    void append(const Solids& other, const Eye& eye);

    const std::vector<SolidVertex>& vertices() const { return m_vertices; }
    const std::vector<std::uint32_t>& indices() const { return m_indices; }
    /// The corners of the box round every vertex. It needs at least one.
    std::array<Vec3, 2> bounds() const;

private:
    /// Vectors are relative to the origin.
    struct Face {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Vec3 middle;
        double radiusM = 0;
        /// Zero for a face that shows from both sides.
        Vec3 outwards;
    };

    void add(Vec3 corner, Colour colour, Coat coat);
    /// Both join the last vertices that were added. Only a face can be appended to other solids.
    void fan(std::size_t count);
    void endFace(std::span<const Vec3> corners);

    Vec3 m_origin;
    std::vector<SolidVertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
    std::vector<Face> m_faces;
};

} // namespace kerbside::editor
