#include "core/review/lane_walk.h"

#include <algorithm>

namespace kerbside {

TurnId turnBetween(const Graph& graph, EdgeId from, EdgeId to)
{
    for (const TurnId exit : graph.edges[from].exits) {
        if (graph.turns[exit].to == to) {
            return exit;
        }
    }
    return {};
}

std::optional<double> laneDistanceM(const Graph& graph, LanePoint from, LanePoint to, double mostM)
{
    constexpr std::size_t mostEdges = 200;
    if (from.edge == to.edge) {
        return to.alongM - from.alongM;
    }
    const double toEndM = graph.edges[from.edge].lane.lengthM() - from.alongM;
    if (toEndM > mostM) {
        return std::nullopt;
    }
    // Dijkstra's search, by the distance to each edge's start. So few are reached that a list is quickest.
    std::vector<LanePoint> reached{{from.edge, -from.alongM}};
    for (std::size_t settled = 0; settled < std::min(reached.size(), mostEdges); ++settled) {
        const auto open = reached.begin() + static_cast<std::ptrdiff_t>(settled);
        std::iter_swap(open, std::ranges::min_element(open, reached.end(), {}, &LanePoint::alongM));
        const auto [edge, startM] = *open;
        if (edge == to.edge) {
            return startM + to.alongM <= mostM ? std::optional(startM + to.alongM) : std::nullopt;
        }
        const double endM = startM + graph.edges[edge].lane.lengthM();
        if (endM > mostM) {
            continue;
        }
        for (const TurnId exit : graph.edges[edge].exits) {
            const Turn& turn = graph.turns[exit];
            const auto known = std::ranges::find(reached, turn.to, &LanePoint::edge);
            if (known == reached.end()) {
                reached.push_back({turn.to, endM + turn.lane.lengthM()});
            } else {
                known->alongM = std::min(known->alongM, endM + turn.lane.lengthM());
            }
        }
    }
    return std::nullopt;
}

} // namespace kerbside
