#include "core/anchors/junction_anchors.h"

#include "core/anchors/road_anchors.h"

namespace kerbside {

JunctionId findFork(const Graph& graph, Vec3 pos, double reachM)
{
    JunctionId nearest;
    for (const JunctionId id : graph.junctions.ids()) {
        const Junction& junction = graph.junctions[id];
        if (const double awayM = (junction.pos - pos).length(); junction.arms > 2 && awayM < reachM) {
            reachM = awayM;
            nearest = id;
        }
    }
    return nearest;
}

JunctionId findJunction(const Graph& graph, const JunctionEdit& edit)
{
    return findFork(graph, edit.pos, furthestMoveM);
}

ApproachAnchor anchorApproach(const Graph& graph, EdgeId edge)
{
    const Waypoint& end = graph.edges[edge].lane.waypoints.back();
    return {tidied(end.pos), tidied(atHeight(direction(end.heading), 0)).xy()};
}

EdgeId findApproach(const Graph& graph, std::span<const EdgeId> edges, const ApproachAnchor& anchor)
{
    constexpr double parallelCosine = 0.8;
    EdgeId nearest;
    double leastM = 2 * furthestMoveM;
    for (const EdgeId edge : edges) {
        const ApproachAnchor own = anchorApproach(graph, edge);
        if (const double awayM = planDistance(own.pos, anchor.pos);
            awayM < leastM && own.forward.dot(anchor.forward) > parallelCosine) {
            leastM = awayM;
            nearest = edge;
        }
    }
    return nearest;
}

} // namespace kerbside
