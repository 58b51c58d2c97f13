// One shortest-path search over routing states, with memory that is reused from search to search.
#pragma once

#include "core/runtime/routing/route_costs.h"

#include <cstdint>
#include <span>
#include <vector>

namespace kerbside {

class Beacons;

/// Costs run from the start of the source's edge to the start of another's, by at least one move, so the
/// source's own cost is that of going round.
class Search {
public:
    Search(const LaneNetwork& network, const Routing& routing);

    void runToAll(StateId source);
    /// Stops once the quickest way onto `target` is known. Other states' results are then not final.
    /// `tolls`, where given, is an extra cost for leaving each edge. `beacons` only make it end sooner.
    void runTo(StateId source, EdgeId target, std::span<const Cost> tolls = {},
               const Beacons* beacons = nullptr);

    /// False only where no route is that quick. It takes no notice of barred moves, and searches little of
    /// the town.
    bool mayReachWithin(StateId source, EdgeId target, std::int64_t milliseconds,
                        const Beacons* beacons = nullptr);

    /// Later searches make no move whose entry in either list is not zero. Each is indexed as `Moves::all`
    /// is, or is empty.
    void bar(std::span<const std::uint8_t> moves, std::span<const std::uint8_t> more = {})
    {
        m_barred = moves;
        m_alsoBarred = more;
    }
    bool barsAny() const { return !m_barred.empty() || !m_alsoBarred.empty(); }

    std::span<const Cost> costs() const { return m_cost; }
    std::span<const std::uint32_t> lastMoves() const { return m_lastMove; }
    /// How many states all its searches have left so far. It measures their work alike on every machine.
    std::uint64_t work() const { return m_work; }

private:
    /// A state that has been reached, by a move that may since have been bettered.
    struct Lead {
        Cost promise = 0;
        std::uint32_t state = 0;
        std::uint32_t move = 0;
    };

    void push(Lead lead);
    Lead pop();
    template <class Estimate, class Allows>
    bool run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate,
             const Allows& allows);
    auto estimateTo(EdgeId target, const Beacons* beacons) const;
    bool isOpen(std::uint32_t move) const
    {
        return (m_barred.empty() || m_barred[move] == 0) && (m_alsoBarred.empty() || m_alsoBarred[move] == 0);
    }

    const LaneNetwork& m_network;
    const Routing& m_routing;
    std::vector<Cost> m_cost;
    std::vector<std::uint32_t> m_lastMove;
    std::vector<std::uint32_t> m_touched;
    std::vector<Lead> m_heap;
    std::uint64_t m_work = 0;
    std::span<const std::uint8_t> m_barred;
    std::span<const std::uint8_t> m_alsoBarred;
};

} // namespace kerbside
