#include "core/routing/search.h"

#include "core/routing/beacons.h"

#include <algorithm>
#include <functional>

namespace kerbside {

Search::Search(const Graph& graph, const Routing& routing)
    : m_graph(graph), m_routing(routing), m_cost(graph.moves.edgeOf.size(), noRoute),
      m_lastMove(graph.moves.edgeOf.size())
{
}

template <class Estimate>
void Search::run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate)
{
    for (const std::uint32_t state : m_touched) {
        m_cost[state] = noRoute;
    }
    m_touched.clear();
    m_heap.clear();

    const Moves& moves = m_graph.moves;
    const auto leave = [&](std::size_t state, Cost spent) {
        spent += tolls.empty() ? 0 : tolls[moves.edgeOf[StateId(state)].index()];
        for (std::uint32_t move = moves.first[state]; move < moves.first[state + 1]; ++move) {
            const auto next = static_cast<std::uint32_t>(moves.all[move].to.index());
            const Cost cost = spent + m_routing.moveCost[move];
            if (cost < m_cost[next]) {
                if (m_cost[next] == noRoute) {
                    m_touched.push_back(next);
                }
                m_cost[next] = cost;
                m_lastMove[next] = move;
                m_heap.emplace_back(cost + estimate(next), next);
                std::ranges::push_heap(m_heap, std::greater<>());
            }
        }
    };

    leave(source.index(), 0);
    while (!m_heap.empty()) {
        std::ranges::pop_heap(m_heap, std::greater<>());
        const auto [promise, state] = m_heap.back();
        m_heap.pop_back();
        if (promise != m_cost[state] + estimate(state)) {
            continue;
        }
        if (target && moves.edgeOf[StateId(state)] == target) {
            return;
        }
        leave(state, m_cost[state]);
    }
}

void Search::runToAll(StateId source)
{
    run(source, EdgeId(), {}, [](std::uint32_t) { return Cost{0}; });
}

// A*: nothing beats the straight line at top speed. The margin covers each lane's rounding to milliseconds.
void Search::runTo(StateId source, EdgeId target, std::span<const Cost> tolls, const Beacons* beacons)
{
    const Beacons::Times times = beacons != nullptr ? beacons->timesTo(target) : Beacons::Times();
    const Vec2 goal = m_routing.startOf[Moves::plainState(target)];
    const double millisecondsPerM = 0.95 * 1000 / m_routing.topSpeedMps;
    run(source, target, tolls, [&](std::uint32_t state) {
        const double leastMs = distance(m_routing.startOf[StateId(state)], goal) * millisecondsPerM;
        const std::int64_t byBeacons = beacons != nullptr ? beacons->leastMs(StateId(state), times) : 0;
        return toCost({std::max(static_cast<std::int64_t>(leastMs), byBeacons), 0});
    });
}

} // namespace kerbside
