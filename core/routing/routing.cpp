#include "core/routing/routing.h"

#include "core/routing/access_only.h"
#include "core/routing/route_table.h"
#include "core/routing/summary.h"

#include <algorithm>

namespace kerbside {
namespace {

Travel travelTo(const Waypoint& point)
{
    return {std::llround(static_cast<double>(point.afterS) * 1000),
            std::llround(static_cast<double>(point.alongM) * 1000)};
}

double topSpeedOf(const Lane& lane)
{
    const auto slower = [](const Waypoint& a, const Waypoint& b) { return a.speedMps < b.speedMps; };
    return std::ranges::max_element(lane.waypoints, slower)->speedMps;
}

} // namespace

Travel travelAlong(const Lane& lane, double alongM)
{
    return travelTo(lane.at(alongM));
}

Cost drivingCost(const Graph& graph, TurnId turn)
{
    const Turn& made = graph.turns[turn];
    return toCost(travelTo(graph.edges[made.from].lane.waypoints.back()) +
                  travelTo(made.lane.waypoints.back()));
}

Routing buildRouting(const Graph& graph, const RoutingSettings& settings, const Progress& progress)
{
    return buildRouting(graph, {}, settings, progress);
}

Routing buildRouting(const Graph& graph, const std::vector<RoadId>& accessOnly,
                     const RoutingSettings& settings, const Progress& progress)
{
    const Moves& moves = graph.moves;
    Routing routing{.extraStates = Table<EdgeId, std::vector<StateId>>(graph.edges.size()), .topSpeedMps = 1};
    for (const StateId state : moves.edgeOf.ids()) {
        const Lane& lane = graph.edges[moves.edgeOf[state]].lane;
        routing.startOf.add(lane.waypoints.front().pos.xy());
        routing.topSpeedMps = std::max(routing.topSpeedMps, topSpeedOf(lane));
        if (state != Moves::plainState(moves.edgeOf[state])) {
            routing.extraStates[moves.edgeOf[state]].push_back(state);
        }
        for (const Move move : moves.from(state)) {
            const Lane& turn = graph.turns[move.turn].lane;
            const Cost toll = leavesAccessOnlyRoad(accessOnly, graph, move.turn) ? throughTrafficToll : 0;
            routing.moveCost.push_back(drivingCost(graph, move.turn) + toll);
            routing.moveFrom.push_back(state);
            routing.topSpeedMps = std::max(routing.topSpeedMps, topSpeedOf(turn));
        }
    }
    if (static_cast<std::int64_t>(graph.edges.size()) <= settings.tableEdges) {
        routing.table = buildRouteTable(graph, routing, progress);
    }
    routing.summary = summariseRouting(graph, routing, progress);
    return routing;
}

} // namespace kerbside
