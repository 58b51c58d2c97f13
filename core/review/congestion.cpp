#include "core/review/congestion.h"

#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {

std::vector<JunctionCongestion> worstJunctions(const Graph& graph, const Congestion& congestion, bool lately,
                                               std::size_t most)
{
    std::map<JunctionId, JunctionId> firstOfSet;
    for (const SignalSet& set : graph.signalSets) {
        for (const JunctionId member : set.junctions) {
            firstOfSet[member] = set.junctions.front();
        }
    }
    std::map<JunctionId, LaneCongestion> totals;
    for (const auto& [lane, own] : congestion.lanes) {
        // A queue runs back through the joints at which one road only becomes another.
        constexpr int mostJoints = 8;
        const Edge* edge = &graph.edges[Lanes(graph).edge(lane)];
        const bool isAtJunction = graph.junctions[edge->to].arms != 2;
        for (int i = 0; i < mostJoints && graph.junctions[edge->to].arms == 2 && !edge->exits.empty(); ++i) {
            edge = &graph.edges[graph.turns[edge->exits.front()].to];
        }
        const auto set = firstOfSet.find(edge->to);
        LaneCongestion& total = totals[set == firstOfSet.end() ? edge->to : set->second];
        total.vehicles += isAtJunction ? own.vehicles : 0;
        total.recentVehicles += isAtJunction ? own.recentVehicles : 0;
        total.delayS += own.delayS;
        total.recentDelayS += own.recentDelayS;
        total.queueM = std::max(total.queueM, own.queueM);
        total.longestQueueM = std::max(total.longestQueueM, own.longestQueueM);
    }
    std::vector<JunctionCongestion> worst;
    const auto lostS = [lately](const JunctionCongestion& one) {
        return lately ? one.total.recentDelayS : one.total.delayS;
    };
    for (const auto& [junction, total] : totals) {
        if (lostS({junction, total}) >= 1) {
            worst.push_back({junction, total});
        }
    }
    std::ranges::stable_sort(worst, std::greater(), lostS);
    worst.resize(std::min(worst.size(), most));
    return worst;
}

} // namespace kerbside
