#include "core/runtime/routing/router.h"

#include "core/runtime/routing/beacons.h"

#include <algorithm>
#include <cmath>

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
    Cost untolledCost(StateId source, StateId state, const LaneNetwork& network, const Routing& routing) const
    {
        Cost cost = costs[state.index()];
        while (cost >= throughTrafficToll) {
            const std::uint32_t move = lastMoves[state.index()];
            cost -= tollOn(network, routing, move);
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
Travel travelBetween(const LaneNetwork& network, LanePoint from, LanePoint to, Cost between)
{
    return toTravel(between) + travelAlong(network.edges[to.edge].lane, to.alongM) -
           travelAlong(network.edges[from.edge].lane, from.alongM);
}

} // namespace

Router::Router(const LaneNetwork& network, const Routing& routing)
    : m_network(network), m_routing(routing), m_search(network, routing)
{
}

void Router::prepareForMany()
{
    if (!m_routing.table) {
        m_beacons = std::make_shared<const Beacons>(m_network, m_routing);
    }
}

std::optional<Route> Router::route(LanePoint from, LanePoint to, StateId history, std::span<const Cost> tolls)
{
    Route route;
    return findRoute(route, from, to, history, tolls) ? std::optional(std::move(route)) : std::nullopt;
}

bool Router::mayArriveWithin(LanePoint from, LanePoint to, double seconds)
{
    constexpr double longestS = 1e6;
    const double betweenS = std::min(seconds, longestS) - travelBetween(m_network, from, to, 0).seconds();
    return liesAhead(from, to) || m_search.mayReachWithin(Moves::plainState(from.edge), to.edge,
                                                          std::llround(1000 * betweenS) + 1, m_beacons.get());
}

Route Router::roomyRoute() const
{
    Route route;
    route.edges.reserve(m_network.moves.edgeOf.size() + 1);
    route.moves.reserve(m_network.moves.edgeOf.size() + 1);
    return route;
}

bool Router::findRoute(Route& route, LanePoint from, LanePoint to, StateId history,
                       std::span<const Cost> tolls)
{
    route.from = from;
    route.to = to;
    route.edges.assign(1, from.edge);
    route.moves.clear();
    if (liesAhead(from, to)) {
        route.travel = travelBetween(m_network, from, to, 0);
        return true;
    }
    const StateId source = history ? history : Moves::plainState(from.edge);
    const bool tabled = m_routing.table && tolls.empty() && !m_search.barsAny();
    if (!tabled) {
        m_search.runTo(source, to.edge, tolls, m_beacons.get());
    }
    const Tree tree =
        tabled ? Tree::fromTable(*m_routing.table, source) : Tree{m_search.costs(), m_search.lastMoves()};
    StateId at = tree.bestStateOf(to.edge, m_routing);
    if (!at) {
        return false;
    }
    route.travel = travelBetween(m_network, from, to, tree.untolledCost(source, at, m_network, m_routing));
    do {
        const std::uint32_t move = tree.lastMoves[at.index()];
        route.moves.push_back(m_network.moves.all[move]);
        at = m_routing.moveFrom[move];
    } while (at != source);
    std::ranges::reverse(route.moves);
    for (const Move move : route.moves) {
        route.edges.push_back(m_network.turns[move.turn].to);
    }
    return true;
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
            travels.emplace_back(travelBetween(m_network, from, to, 0));
        } else if (const StateId state = tree.bestStateOf(to.edge, m_routing)) {
            travels.emplace_back(
                travelBetween(m_network, from, to, tree.untolledCost(source, state, m_network, m_routing)));
        } else {
            travels.emplace_back();
        }
    }
    return travels;
}

std::vector<Vec3> routePath(const LaneNetwork& network, const Route& route)
{
    std::vector<Vec3> path;
    for (std::size_t i = 0; i < route.edges.size(); ++i) {
        const Lane& lane = network.edges[route.edges[i]].lane;
        const bool last = i == route.moves.size();
        lane.appendPath(i == 0 ? route.from.alongM : 0, last ? route.to.alongM : lane.lengthM(), path);
        if (!last) {
            const Lane& turn = network.turns[route.moves[i].turn].lane;
            turn.appendPath(0, turn.lengthM(), path);
        }
    }
    return path;
}

} // namespace kerbside
