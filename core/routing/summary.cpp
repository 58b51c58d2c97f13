#include "core/routing/summary.h"

#include "core/base/parallel.h"
#include "core/graph/components.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace kerbside {
namespace {

/// Junctions whose ways out lie in the same components reach the same places, so one search serves them all.
std::vector<std::vector<JunctionId>> alikeJunctions(const Graph& graph, const Table<TurnId, bool>& open)
{
    const Components components = findComponents(graph.moves, open);
    std::map<std::vector<std::size_t>, std::vector<JunctionId>> groups;
    for (const JunctionId id : graph.junctions.ids()) {
        std::vector<std::size_t> key;
        for (const EdgeId edge : graph.junctions[id].out) {
            key.push_back(components.of[Moves::plainState(edge)]);
        }
        std::ranges::sort(key);
        key.erase(std::ranges::unique(key).begin(), key.end());
        groups[key].push_back(id);
    }
    std::vector<std::vector<JunctionId>> alike;
    alike.reserve(groups.size());
    for (auto& [key, group] : groups) {
        alike.push_back(std::move(group));
    }
    return alike;
}

std::int64_t unroutableFrom(const std::vector<JunctionId>& group, const Graph& graph,
                            const Table<TurnId, bool>& open)
{
    const Moves& moves = graph.moves;
    Table<StateId, bool> reached(moves.edgeOf.size());
    for (const EdgeId edge : graph.junctions[group.front()].out) {
        spreadFrom(Moves::plainState(edge), moves, open, reached);
    }
    Table<JunctionId, bool> arrivedAt(graph.junctions.size());
    for (const StateId state : moves.edgeOf.ids()) {
        if (reached[state]) {
            arrivedAt[graph.edges[moves.edgeOf[state]].to] = true;
        }
    }
    const std::int64_t missed = std::ranges::count(arrivedAt, false);
    std::int64_t unroutable = 0;
    for (const JunctionId junction : group) {
        unroutable += arrivedAt[junction] ? missed : missed - 1;
    }
    return unroutable;
}

int longestHopsFrom(JunctionId start, const Graph& graph, const Routing& routing)
{
    struct Arrival {
        Cost cost = noRoute;
        StateId from;
        StateId by;
    };
    const RouteTable& table = *routing.table;
    Table<JunctionId, Arrival> arrivals(graph.junctions.size());
    for (const StateId by : graph.moves.edgeOf.ids()) {
        const Edge& last = graph.edges[graph.moves.edgeOf[by]];
        const Cost lastCost = toCost(travelAlong(last.lane, last.lane.lengthM()));
        for (const EdgeId first : graph.junctions[start].out) {
            const StateId from = Moves::plainState(first);
            const Cost before = from == by ? 0 : table.cost[from.index() * table.states + by.index()];
            if (before != noRoute && last.to != start && before + lastCost < arrivals[last.to].cost) {
                arrivals[last.to] = {before + lastCost, from, by};
            }
        }
    }
    int longest = 0;
    for (const Arrival& arrival : arrivals) {
        int hops = arrival.by ? 1 : 0;
        for (StateId at = arrival.by; at != arrival.from; ++hops) {
            at = routing.moveFrom[table.lastMove[arrival.from.index() * table.states + at.index()]];
        }
        longest = std::max(longest, hops);
    }
    return longest;
}

} // namespace

RoutingSummary summariseRouting(const Graph& graph, const Routing& routing, const Progress& progress)
{
    const auto junctions = static_cast<std::int64_t>(graph.junctions.size());
    const Table<TurnId, bool> open(graph.turns.size(), true);
    const std::vector<std::vector<JunctionId>> groups = alikeJunctions(graph, open);
    std::vector<std::int64_t> unroutable(groups.size());
    parallelFor<std::size_t>(groups.size(), progress,
                             [&](std::size_t i) { unroutable[i] = unroutableFrom(groups[i], graph, open); });

    RoutingSummary summary{.pairs = junctions * std::max<std::int64_t>(junctions - 1, 0),
                           .unroutable =
                               std::accumulate(unroutable.begin(), unroutable.end(), std::int64_t{0})};
    if (routing.table) {
        std::vector<int> hops(graph.junctions.size() + 1);
        parallelFor<JunctionId>(graph.junctions.size(), progress, [&](JunctionId id) {
            hops[id.index()] = longestHopsFrom(id, graph, routing);
        });
        summary.longestHops = *std::ranges::max_element(hops);
    }
    return summary;
}

} // namespace kerbside
