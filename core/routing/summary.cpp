#include "core/routing/summary.h"

#include "core/base/parallel.h"
#include "core/graph/components.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace kerbside {
namespace {

/// The town as its components, of which a served town has one large one and a few small ones.
class ComponentMap {
public:
    explicit ComponentMap(const Graph& graph)
        : m_graph(graph),
          m_components(findComponents(graph.moves, Table<TurnId, bool>(graph.turns.size(), true))),
          m_onward(m_components.count), m_arrivals(m_components.count),
          m_isReachedByLargest(graph.junctions.size())
    {
        for (const StateId state : graph.moves.edgeOf.ids()) {
            const std::size_t own = m_components.of[state];
            m_arrivals[own].push_back(graph.edges[graph.moves.edgeOf[state]].to);
            m_largest = m_arrivals[own].size() > m_arrivals[m_largest].size() ? own : m_largest;
            for (const Move move : graph.moves.from(state)) {
                if (m_components.of[move.to] != own) {
                    m_onward[own].push_back(m_components.of[move.to]);
                }
            }
        }
        for (const std::size_t component :
             reachedFrom(m_components.count > 0 ? std::set{m_largest} : Set(), false)) {
            for (const JunctionId junction : m_arrivals[component]) {
                m_reachedByLargest += m_isReachedByLargest[junction] ? 0 : 1;
                m_isReachedByLargest[junction] = true;
            }
        }
    }

    /// How many other junctions no route from this one leads to.
    std::size_t missedFrom(JunctionId start) const
    {
        const std::vector<EdgeId>& out = m_graph.junctions[start].out;
        const auto componentOf = [this](EdgeId edge) { return m_components.of[Moves::plainState(edge)]; };
        Set first;
        if (out.empty() ||
            std::ranges::any_of(out, [&](EdgeId edge) { return componentOf(edge) != m_largest; })) {
            std::ranges::transform(out, std::inserter(first, first.end()), componentOf);
            return missedFrom(start, reachedFrom(std::move(first), true));
        }
        return m_graph.junctions.size() - m_reachedByLargest - (m_isReachedByLargest[start] ? 0 : 1);
    }

private:
    using Set = std::set<std::size_t>;

    Set reachedFrom(Set reached, bool stopsAtLargest) const
    {
        for (std::vector<std::size_t> waiting(reached.begin(), reached.end()); !waiting.empty();) {
            const std::size_t own = waiting.back();
            waiting.pop_back();
            if (own != m_largest || !stopsAtLargest) {
                std::ranges::copy_if(m_onward[own], std::back_inserter(waiting),
                                     [&](std::size_t next) { return reached.insert(next).second; });
            }
        }
        return reached;
    }

    std::size_t missedFrom(JunctionId start, Set reached) const
    {
        const bool reachesLargest = reached.erase(m_largest) > 0;
        std::vector<JunctionId> others{start};
        for (const std::size_t component : reached) {
            others.insert(others.end(), m_arrivals[component].begin(), m_arrivals[component].end());
        }
        std::erase_if(others,
                      [&](JunctionId junction) { return reachesLargest && m_isReachedByLargest[junction]; });
        std::ranges::sort(others);
        others.erase(std::ranges::unique(others).begin(), others.end());
        return m_graph.junctions.size() - others.size() - (reachesLargest ? m_reachedByLargest : 0);
    }

    const Graph& m_graph;
    Components m_components;
    /// For each component: the others that it leads into, and the junctions at which its edges end.
    std::vector<std::vector<std::size_t>> m_onward;
    std::vector<std::vector<JunctionId>> m_arrivals;
    std::size_t m_largest = 0;
    Table<JunctionId, bool> m_isReachedByLargest;
    std::size_t m_reachedByLargest = 0;
};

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
    const ComponentMap components(graph);
    Table<JunctionId, std::int64_t> unroutable(graph.junctions.size());
    parallelFor<JunctionId>(unroutable.size(), progress, [&](JunctionId id) {
        unroutable[id] = static_cast<std::int64_t>(components.missedFrom(id));
    });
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
