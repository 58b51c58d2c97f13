#include "core/routing/access_only.h"

namespace kerbside {

bool leavesAccessOnlyRoad(const Level& level, const Graph& graph, TurnId turn)
{
    const auto isAccessOnly = [&](EdgeId edge) { return level.roads[graph.edges[edge].road].accessOnly; };
    return isAccessOnly(graph.turns[turn].from) && !isAccessOnly(graph.turns[turn].to);
}

Cost tollOn(const Graph& graph, const Routing& routing, std::size_t move)
{
    const Cost cost = routing.moveCost[move];
    return cost < throughTrafficToll ? 0 : cost - drivingCost(graph, graph.moves.all[move].turn);
}

} // namespace kerbside
