// Tells road that the edge of the map has cut off from road that is really a trap or an island.
#pragma once

#include "core/graph/graph.h"

#include <span>

namespace kerbside {

/// A map with no bounds has no edge.
bool isBeyondMapEdge(std::span<const Vec2> bounds, Vec2 point);

/// True for each edge off the served network that cabs could enter and leave if the roads went on beyond the
/// bounds.
Table<EdgeId, bool> cutOffByMapEdge(std::span<const Vec2> bounds, const Graph& graph);

/// An edge by which traffic from beyond the map can get to the served network, or one that it can leave by.
struct MapGates {
    std::vector<EdgeId> entrances;
    std::vector<EdgeId> exits;
};

/// Of the roads that end at or beyond the graph's bounds.
MapGates findMapGates(const Graph& graph);

} // namespace kerbside
