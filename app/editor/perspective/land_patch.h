// The land of one square of the town, cut down wherever it would cover a road.
#pragma once

#include "app/editor/perspective/road_slabs.h"
#include "app/editor/perspective/solids.h"

namespace kerbside::editor {

class LandPatch {
public:
    /// Roads within this distance of the square shape its land.
    static constexpr double reachM = 30;

    /// `roads` must cover the square and its reach, so that neighbouring patches meet.
    LandPatch(const Landscape& landscape, const RoadSlabs& roads, const Box& square);

    /// Beyond the square it is that of the nearest edge.
    double heightAt(Vec2 point) const;

    /// Lays the part of a convex polygon that is in the square on the land.
    void drape(std::vector<Vec2> convex, Colour colour, Coat coat, Solids& solids) const;

private:
    static constexpr std::size_t cells = 8;

    Vec2 cornerAt(std::size_t column, std::size_t row) const;

    Box m_square;
    std::array<std::array<double, cells + 1>, cells + 1> m_heights{};
    bool m_isFlat = true;
};

} // namespace kerbside::editor
