#include "core/runtime/routing/search.h"

#include "core/runtime/routing/beacons.h"

#include <algorithm>
#include <functional>

namespace kerbside {

Search::Search(const LaneNetwork& network, const Routing& routing)
    : m_network(network), m_routing(routing), m_cost(network.moves.edgeOf.size(), noRoute),
      m_lastMove(network.moves.edgeOf.size())
{
    m_touched.reserve(m_cost.size());
    m_heap.reserve(network.moves.all.size());
}

template <class Estimate>
void Search::run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate)
{
    for (const std::uint32_t state : m_touched) {
        m_cost[state] = noRoute;
    }
    m_touched.clear();
    m_heap.clear();

    const Moves& moves = m_network.moves;
    const auto leave = [&](std::size_t state, Cost untolled) {
        const Cost spent = untolled + (tolls.empty() ? 0 : tolls[moves.edgeOf[StateId(state)].index()]);
        for (std::uint32_t move = moves.first[state]; move < moves.first[state + 1]; ++move) {
            const auto next = static_cast<std::uint32_t>(moves.all[move].to.index());
            const Cost cost = spent + m_routing.moveCost[move];
            // A sum that has wrapped round would look like a short cut.
            if (cost < m_cost[next] && cost >= untolled && (m_barred.empty() || m_barred[move] == 0) &&
                (m_alsoBarred.empty() || m_alsoBarred[move] == 0)) {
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
