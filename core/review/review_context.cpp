#include "core/review/review_context.h"

#include "core/roads/road_rules.h"

#include <algorithm>

namespace kerbside {

std::span<const VehicleId> ReviewContext::abreastOf(const Track& track, double reachM) const
{
    const auto eastM = [&](VehicleId id) { return whereabouts[id].pos.x - track.now.pos.x; };
    return {std::ranges::lower_bound(present, -reachM, {}, eastM),
            std::ranges::upper_bound(present, reachM, {}, eastM)};
}

double ReviewContext::strayM(const Track& track) const
{
    const double errorM = track.reading.errorM;
    if (evidence.edges || kerbwardsM(track) > 0 || !graph.edges[track.now.edge].outerLanes.empty()) {
        return errorM;
    }
    const Edge& edge = graph.edges[track.now.edge];
    const Road& road = bake.level->roads[edge.road];
    const int forward = std::max(1, road.lanesForward);
    const int backward = isOneWay(road) ? 0 : std::max(1, road.lanesBackward);
    const int own =
        graph.stretches[edge.stretch].forward == track.now.edge || isOneWay(road) ? forward : backward;
    const double laneM = static_cast<double>(track.reading.widthM) / (forward + backward);
    return std::max(0.0, errorM - (own - 1) * laneM);
}

} // namespace kerbside
