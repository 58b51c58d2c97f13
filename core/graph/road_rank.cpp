#include "core/graph/road_rank.h"

#include <algorithm>

namespace kerbside {

int classRank(const Road& road)
{
    // Classes are listed from the greatest down.
    const auto classes = static_cast<int>(allRoadClasses.size());
    return road.roundabout ? classes + 1 : classes - static_cast<int>(road.roadClass);
}

bool runsThrough(const Level& level, const Graph& graph, EdgeId edge)
{
    const RoadId from = graph.edges[edge].road;
    const std::string& name = level.roads[from].name;
    return std::ranges::any_of(graph.edges[edge].exits, [&](TurnId exit) {
        const Turn& turn = graph.turns[exit];
        const RoadId to = graph.edges[turn.to].road;
        const bool staysOnItsRoad = from == to || (!name.empty() && name == level.roads[to].name);
        return turn.kind == TurnKind::Ahead ||
               (turn.kind != TurnKind::Loop && turn.kind != TurnKind::ThreePoint && staysOnItsRoad);
    });
}

} // namespace kerbside
