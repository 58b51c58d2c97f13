#include "core/graph/map_edge.h"

#include "core/graph/components.h"
#include "core/level/rings.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A road that was drawn by eye up to the edge may stop this far short of it.
constexpr double shortOfEdgeM = 5;

/// From one state to another, in rising order.
using Links = std::vector<std::pair<StateId, StateId>>;

bool opensOutwards(std::span<const Vec2> bounds, const Junction& junction)
{
    const Vec2 pos = junction.pos.xy();
    Vec2 before = bounds.back();
    for (const Vec2 corner : bounds) {
        if (junction.arms == 1 && distanceToSegment(before, corner, pos) <= shortOfEdgeM) {
            return true;
        }
        before = corner;
    }
    return isBeyondMapEdge(bounds, pos);
}

/// Marks every state that the links lead to from one that is marked.
void spread(Table<StateId, bool>& marked, const Links& links)
{
    std::vector<StateId> waiting;
    for (const auto& [from, to] : links) {
        if (marked[from]) {
            waiting.push_back(from);
        }
    }
    while (!waiting.empty()) {
        const StateId state = waiting.back();
        waiting.pop_back();
        for (const auto& [from, next] :
             std::ranges::equal_range(links, state, {}, &Links::value_type::first)) {
            if (!marked[next]) {
                marked[next] = true;
                waiting.push_back(next);
            }
        }
    }
}

} // namespace

bool isBeyondMapEdge(std::span<const Vec2> bounds, Vec2 point)
{
    return !bounds.empty() && !ringContains(bounds, point);
}

Table<EdgeId, bool> cutOffByMapEdge(std::span<const Vec2> bounds, const Graph& graph)
{
    Table<EdgeId, bool> isCut(graph.edges.size());
    const Moves& moves = graph.moves;
    // With no served network there is no town to be cut off from, and that must stay an error.
    if (bounds.empty() || std::ranges::find(moves.served, true) == moves.served.end()) {
        return isCut;
    }
    Table<StateId, bool> canEnter = moves.served;
    Table<StateId, bool> canLeave = moves.served;
    // Nearly all of a town is served, and is marked already.
    Links onward;
    Links backward;
    for (const StateId state : moves.edgeOf.ids()) {
        for (const Move move : moves.from(state)) {
            if (!moves.served[state] || !moves.served[move.to]) {
                onward.emplace_back(state, move.to);
                backward.emplace_back(move.to, state);
            }
        }
        if (moves.served[state]) {
            continue;
        }
        const Edge& edge = graph.edges[moves.edgeOf[state]];
        // An extract keeps a road whole, but not the side roads that meet it beyond the edge.
        const bool straysOut = std::ranges::any_of(edge.lane.waypoints, [bounds](const Waypoint& waypoint) {
            return isBeyondMapEdge(bounds, waypoint.pos.xy());
        });
        canEnter[state] =
            opensOutwards(bounds, graph.junctions[edge.from]) || (straysOut && !edge.entries.empty());
        canLeave[state] =
            opensOutwards(bounds, graph.junctions[edge.to]) || (straysOut && !edge.exits.empty());
    }
    std::ranges::sort(backward);
    spread(canEnter, onward);
    spread(canLeave, backward);
    for (const StateId state : moves.edgeOf.ids()) {
        const EdgeId edge = moves.edgeOf[state];
        if (canEnter[state] && canLeave[state] && graph.edges[edge].reach != Reach::Served) {
            isCut[edge] = true;
        }
    }
    return isCut;
}

MapGates findMapGates(const Graph& graph)
{
    const Moves& moves = graph.moves;
    const auto served = std::ranges::find(moves.served, true);
    MapGates gates;
    if (graph.bounds.empty() || served == moves.served.end()) {
        return gates;
    }
    const StateId start(static_cast<std::size_t>(served - moves.served.begin()));
    const Table<TurnId, bool> everyTurn(graph.turns.size(), true);
    Table<StateId, bool> reached(moves.edgeOf.size());
    Table<StateId, bool> leadsIn(moves.edgeOf.size());
    spreadFrom(start, moves, everyTurn, reached);
    spreadFrom(start, reversedMoves(moves), everyTurn, leadsIn);
    const auto isOpenEnd = [&graph](JunctionId id) {
        return graph.junctions[id].arms == 1 && opensOutwards(graph.bounds, graph.junctions[id]);
    };
    for (const EdgeId id : graph.edges.ids()) {
        if (leadsIn[Moves::plainState(id)] && isOpenEnd(graph.edges[id].from)) {
            gates.entrances.push_back(id);
        }
        if (reached[Moves::plainState(id)] && isOpenEnd(graph.edges[id].to)) {
            gates.exits.push_back(id);
        }
    }
    return gates;
}

} // namespace kerbside
