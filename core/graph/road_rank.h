// How the roads into a junction rank against each other, where nobody has said which is the main one.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"

namespace kerbside {

/// A higher class always outranks a lower one, and a roundabout outranks them all. It is at least 1.
int classRank(const Road& road);

/// The edge's road carries on beyond its junction, straight ahead or under its own name.
bool runsThrough(const Level& level, const Graph& graph, EdgeId edge);

/// By class, and then by whether the road runs through.
inline int approachRank(const Level& level, const Graph& graph, EdgeId edge)
{
    return 2 * classRank(level.roads[graph.edges[edge].road]) + (runsThrough(level, graph, edge) ? 1 : 0);
}

} // namespace kerbside
