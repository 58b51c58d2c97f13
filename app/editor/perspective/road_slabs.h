// The surface of the roads in an area, as short flat pieces.
#pragma once

#include "app/editor/perspective/landscape.h"

namespace kerbside::editor {

/// Between two cross-sections. Its corners go round it: from the left, along, and back by the right.
struct Slab {
    std::array<Vec3, 4> corners;
    Box box;
    /// The slabs of one stretch or one turn share a number.
    std::size_t ribbon = 0;

    Vec3 from() const { return mix(corners[0], corners[3], 0.5); }
    Vec3 to() const { return mix(corners[1], corners[2], 0.5); }
    Vec3 middle() const { return mix(from(), to(), 0.5); }
    double widthM() const { return planDistance(corners[0], corners[3]); }
    /// Absent for a point that is not on it.
    std::optional<double> heightAt(Vec2 point) const;
};

class RoadSlabs {
public:
    /// Those of every stretch, and of the ground that each turn sweeps beyond them, that touch `area`.
    RoadSlabs(const Landscape& landscape, const Box& area);

    const std::vector<Slab>& all() const { return m_slabs; }
    /// The stretches that come near the area.
    const std::vector<StretchId>& stretches() const { return m_stretches; }

    /// There is road at a point, at about that height.
    bool covers(Vec3 point, std::optional<std::size_t> exceptRibbon = {}) const;
    /// The height of the road at a point, on the point's own deck. Off the road it is the point's own.
    double surfaceAt(Vec3 point) const;

private:
    void addRibbon(const std::vector<CentrePoint>& centre, const std::function<double(double)>& bankAt,
                   bool isOnlyFilling);
    void addJunction(const Graph& graph, const Junction& junction);

    Box m_area;
    std::vector<StretchId> m_stretches;
    std::vector<Slab> m_slabs;
    std::size_t m_ribbons = 0;
};

} // namespace kerbside::editor
