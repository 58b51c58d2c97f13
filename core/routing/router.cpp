#include "core/routing/router.h"

#include "core/routing/access_only.h"
#include "core/routing/beacons.h"

#include <algorithm>

namespace kerbside {
namespace {

/// The quickest ways from one state to the others, from the table or from a search.
struct Tree {
    std::span<const Cost> costs;
    std::span<const std::uint32_t> lastMoves;

    static Tree fromTable(const RouteTable& table, StateId source)
    {
        const std::size_t row = source.index() * table.states;
        return {{&table.cost[row], table.states}, {&table.lastMove[row], table.states}};
    }

    /// The state by which an edge is entered soonest, if it can be entered.
    StateId bestStateOf(EdgeId edge, const Routing& routing) const
    {
        StateId best = Moves::plainState(edge);
        for (const StateId state : routing.extraStates[edge]) {
            best = costs[state.index()] < costs[best.index()] ? state : best;
        }
        return costs[best.index()] == noRoute ? StateId() : best;
    }

    /// From `source` to `state`, without any toll for leaving an access-only road.
    Cost untolledCost(StateId source, StateId state, const Graph& graph, const Routing& routing) const
    {
        Cost cost = costs[state.index()];
        while (cost >= throughTrafficToll) {
            const std::uint32_t move = lastMoves[state.index()];
            cost -= tollOn(graph, routing, move);
            state = routing.moveFrom[move];
            if (state == source) {
                break;
            }
        }
        return cost;
    }
};

bool liesAhead(LanePoint from, LanePoint to)
{
    return from.edge == to.edge && to.alongM >= from.alongM;
}

/// `between` runs from the start of one edge to the start of the other.
Travel travelBetween(const Graph& graph, LanePoint from, LanePoint to, Cost between)
{
    return toTravel(between) + travelAlong(graph.edges[to.edge].lane, to.alongM) -
           travelAlong(graph.edges[from.edge].lane, from.alongM);
}

} // namespace

Router::Router(const Graph& graph, const Routing& routing)
    : m_graph(graph), m_routing(routing), m_search(graph, routing)
{
}

void Router::prepareForMany()
{
    if (!m_routing.table) {
        m_beacons = std::make_shared<const Beacons>(m_graph, m_routing);
    }
}

std::optional<Route> Router::route(LanePoint from, LanePoint to, StateId history, std::span<const Cost> tolls)
{
    Route route{.from = from, .to = to, .edges = {from.edge}};
    if (liesAhead(from, to)) {
        route.travel = travelBetween(m_graph, from, to, 0);
        return route;
    }
    const StateId source = history ? history : Moves::plainState(from.edge);
    const bool tabled = m_routing.table && tolls.empty();
    if (!tabled) {
        m_search.runTo(source, to.edge, tolls, m_beacons.get());
    }
    const Tree tree =
        tabled ? Tree::fromTable(*m_routing.table, source) : Tree{m_search.costs(), m_search.lastMoves()};
    StateId at = tree.bestStateOf(to.edge, m_routing);
    if (!at) {
        return std::nullopt;
    }
    route.travel = travelBetween(m_graph, from, to, tree.untolledCost(source, at, m_graph, m_routing));
    do {
        const std::uint32_t move = tree.lastMoves[at.index()];
        route.moves.push_back(m_graph.moves.all[move]);
        at = m_routing.moveFrom[move];
    } while (at != source);
    std::ranges::reverse(route.moves);
    for (const Move move : route.moves) {
        route.edges.push_back(m_graph.turns[move.turn].to);
    }
    return route;
}

std::vector<std::optional<Travel>> Router::travel(LanePoint from, std::span<const LanePoint> destinations)
{
    const StateId source = Moves::plainState(from.edge);
    if (!m_routing.table) {
        m_search.runToAll(source);
    }
    const Tree tree = m_routing.table ? Tree::fromTable(*m_routing.table, source)
                                      : Tree{m_search.costs(), m_search.lastMoves()};
    std::vector<std::optional<Travel>> travels;
    travels.reserve(destinations.size());
    for (const LanePoint to : destinations) {
        if (liesAhead(from, to)) {
            travels.emplace_back(travelBetween(m_graph, from, to, 0));
        } else if (const StateId state = tree.bestStateOf(to.edge, m_routing)) {
            travels.emplace_back(
                travelBetween(m_graph, from, to, tree.untolledCost(source, state, m_graph, m_routing)));
        } else {
            travels.emplace_back();
        }
    }
    return travels;
}

std::vector<Vec3> routePath(const Graph& graph, const Route& route)
{
    std::vector<Vec3> path;
    for (std::size_t i = 0; i < route.edges.size(); ++i) {
        const Lane& lane = graph.edges[route.edges[i]].lane;
        const bool last = i == route.moves.size();
        lane.appendPath(i == 0 ? route.from.alongM : 0, last ? route.to.alongM : lane.lengthM(), path);
        if (!last) {
            const Lane& turn = graph.turns[route.moves[i].turn].lane;
            turn.appendPath(0, turn.lengthM(), path);
        }
    }
    return path;
}

} // namespace kerbside
