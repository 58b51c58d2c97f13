// Finds where a map's roads pass over one another, and which of each two should leave the ground.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"

namespace kerbside::osm {

/// A straight piece of a road, between two vertices. Points that share a node key are one vertex.
struct Span {
    RoadId road;
    std::size_t from = 0;
    std::size_t to = 0;
    Vec2 start;
    Vec2 end;
    int layer = 0;

    double length() const { return distance(start, end); }
};

struct SpanPoint {
    std::size_t span = 0;
    double alongM = 0;
};

struct Crossing {
    SpanPoint upper;
    SpanPoint lower;
    /// The lower road dips under the upper. Otherwise the upper road climbs over the lower.
    bool dips = false;
};

/// Of spans on different layers. The road whose layer says that it is off the ground is the one to move,
/// unless more of the level's doors nearby are on that road than on the other.
std::vector<Crossing> findCrossings(const std::vector<Span>& spans, const Level& level,
                                    const Progress& progress);

} // namespace kerbside::osm
