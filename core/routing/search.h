// One shortest-path search over routing states, with memory that is reused from search to search.
#pragma once

#include "core/routing/routing.h"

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
    Search(const Graph& graph, const Routing& routing);

    void runToAll(StateId source);
    /// Stops once the quickest way onto `target` is known. Other states' results are then not final.
    /// `tolls`, where given, is an extra cost for leaving each edge. `beacons` only make it end sooner.
    void runTo(StateId source, EdgeId target, std::span<const Cost> tolls = {},
               const Beacons* beacons = nullptr);

    std::span<const Cost> costs() const { return m_cost; }
    std::span<const std::uint32_t> lastMoves() const { return m_lastMove; }

private:
    template <class Estimate>
    void run(StateId source, EdgeId target, std::span<const Cost> tolls, const Estimate& estimate);

    const Graph& m_graph;
    const Routing& m_routing;
    std::vector<Cost> m_cost;
    std::vector<std::uint32_t> m_lastMove;
    std::vector<std::uint32_t> m_touched;
    std::vector<std::pair<Cost, std::uint32_t>> m_heap;
};

} // namespace kerbside
