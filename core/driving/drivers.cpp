#include "core/driving/drivers.h"

namespace kerbside {

Start cleanStart(const Graph& graph, LanePoint spot)
{
    const Waypoint point = graph.edges[spot.edge].lane.at(spot.alongM);
    return {spot, {point.pos.xy(), direction(point.heading)}};
}

} // namespace kerbside
