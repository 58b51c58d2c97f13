// Where lines and arrows are painted on a road, for the map and the perspective view alike.
#pragma once

#include "app/editor/base/path.h"
#include "core/bake.h"

#include <array>

namespace kerbside::editor {

struct PaintedLine {
    enum class Kind { SolidCentre, BrokenCentre, Divider, Stop, GiveWay };

    Kind kind = Kind::Divider;
    Path path;
    double widthM = 0.12;
    /// With no dash, the line is solid.
    double dashM = 0;
    double gapM = 3;
};

struct PaintedArrow {
    Waypoint at;
    /// Of the turn that it points to, left positive.
    double angle = 0;
};

std::vector<PaintedLine> paintedLines(const Bake& bake, StretchId id);
/// Only an edge of several lanes has any.
std::vector<PaintedArrow> paintedArrows(const Graph& graph, EdgeId edge);

/// A turn's lane, as wide as the road that it needs. That rounds off the kerb between its two roads.
Path groundSweptBy(const Graph& graph, LaneId lane);
/// A stretch's centre, as far as its lanes go.
Path centreBetweenMouths(const Graph& graph, const Stretch& stretch);
/// The two ends of the line across an edge's lanes, at the mouth of its junction.
std::array<Vec2, 2> stopLineOf(const Graph& graph, EdgeId edge, Side driveOn);

} // namespace kerbside::editor
