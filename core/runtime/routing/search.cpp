#include "core/runtime/routing/search.h"

#include "core/runtime/routing/beacons.h"

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

/// Without a branch, since no processor could predict one.
template <class Lead>
bool comesBefore(const Lead& one, const Lead& other)
{
    return one.promise < other.promise + static_cast<Cost>(one.state < other.state);
}

} // namespace

Search::Search(const LaneNetwork& network, const Routing& routing)
    : m_network(network), m_routing(routing), m_cost(network.moves.edgeOf.size(), noRoute),
      m_lastMove(network.moves.edgeOf.size())
{
    m_touched.reserve(m_cost.size());
    m_heap.reserve(network.moves.all.size());
}

inline void Search::push(Lead lead)
{
    std::size_t at = m_heap.size();
    m_heap.emplace_back();
    for (; at > 0 && comesBefore(lead, m_heap[(at - 1) / 2]); at = (at - 1) / 2) {
        m_heap[at] = m_heap[(at - 1) / 2];
    }
    m_heap[at] = lead;
}

// The standard library's heap branches at every level, which takes half of a search's time.
inline Search::Lead Search::pop()
{
    const Lead first = m_heap.front();
    const Lead last = m_heap.back();
    const std::size_t size = m_heap.size() - 1;
    std::size_t at = 0;
    for (std::size_t child = 1; child < size; child = 2 * at + 1) {
        child += static_cast<std::size_t>(comesBefore(m_heap[child + 1], m_heap[child]));
        if (!comesBefore(m_heap[child], last)) {
            break;
        }
        m_heap[at] = m_heap[child];
        at = child;
    }
    m_heap[at] = last;
    m_heap.pop_back();
    return first;
}

template <class Estimate, class Allows>
bool Search::run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate,
                 const Allows& allows)
{
    for (const std::uint32_t state : m_touched) {
        m_cost[state] = noRoute;
    }
    m_touched.clear();
    m_heap.clear();
    const Moves& moves = m_network.moves;
    std::size_t state = source.index();
    for (Cost untolled = 0;; untolled = m_cost[state]) {
        ++m_work;
        const Cost spent = untolled + (tolls.empty() ? 0 : tolls[moves.edgeOf[StateId(state)].index()]);
        for (std::uint32_t move = moves.first[state], end = moves.first[state + 1]; move < end; ++move) {
            const auto next = static_cast<std::uint32_t>(moves.all[move].to.index());
            const Cost cost = spent + m_routing.moveCost[move];
            // A sum that has wrapped round would look like a short cut.
            if (cost >= m_cost[next] || cost < untolled) {
                continue;
            }
            if (const Lead lead{cost + estimate(next), next, move}; allows(lead)) {
                if (std::exchange(m_cost[next], cost) == noRoute) {
                    m_touched.push_back(next);
                }
                m_lastMove[next] = move;
                push(lead);
            }
        }
        for (bool isBettered = true; isBettered;) {
            if (m_heap.empty()) {
                return false;
            }
            const Lead lead = pop();
            state = lead.state;
            isBettered = m_lastMove[state] != lead.move;
        }
        if (target && moves.edgeOf[StateId(state)] == target) {
            return true;
        }
    }
}

// A*: nothing beats the straight line at top speed. The margin covers each lane's rounding to milliseconds.
auto Search::estimateTo(EdgeId target, const Beacons* beacons) const
{
    const Beacons::Times times = beacons != nullptr ? beacons->timesTo(target) : Beacons::Times();
    const Vec2 goal = m_routing.startOf[Moves::plainState(target)];
    const double millisecondsPerM = 0.95 * 1000 / m_routing.topSpeedMps;
    return [=, this](std::uint32_t state) {
        const double leastMs = distance(m_routing.startOf[StateId(state)], goal) * millisecondsPerM;
        const std::int64_t byBeacons = beacons != nullptr ? beacons->leastMs(StateId(state), times) : 0;
        return toCost({std::max(static_cast<std::int64_t>(leastMs), byBeacons), 0});
    };
}

void Search::runToAll(StateId source)
{
    run(
        source, EdgeId(), {}, [](std::uint32_t) { return Cost{0}; },
        [this](const Lead& lead) { return isOpen(lead.move); });
}

void Search::runTo(StateId source, EdgeId target, std::span<const Cost> tolls, const Beacons* beacons)
{
    run(source, target, tolls, estimateTo(target, beacons),
        [this](const Lead& lead) { return isOpen(lead.move); });
}

bool Search::mayReachWithin(StateId source, EdgeId target, std::int64_t milliseconds, const Beacons* beacons)
{
    // Tolls for through traffic are no travel, so whole tolls are taken off each promise.
    constexpr std::int64_t tollMs = toTravel(throughTrafficToll).milliseconds;
    return run(source, target, {}, estimateTo(target, beacons), [milliseconds](const Lead& lead) {
        return (toTravel(lead.promise).milliseconds + tollMs / 2) % tollMs - tollMs / 2 <= milliseconds;
    });
}

} // namespace kerbside
