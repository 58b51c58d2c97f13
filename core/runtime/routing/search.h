// One shortest-path search over routing states, with memory that is reused from search to search.
#pragma once

#include "core/runtime/routing/route_costs.h"

#include <cstdint>
#include <span>
#include <utility>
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

private:
    template <class Estimate>
    void run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate);

    const LaneNetwork& m_network;
    const Routing& m_routing;
    std::vector<Cost> m_cost;
    std::vector<std::uint32_t> m_lastMove;
    std::vector<std::uint32_t> m_touched;
    std::vector<std::pair<Cost, std::uint32_t>> m_heap;
    std::span<const std::uint8_t> m_barred;
    std::span<const std::uint8_t> m_alsoBarred;
};

} // namespace kerbside
