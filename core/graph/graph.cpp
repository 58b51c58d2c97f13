#include "core/graph/graph.h"

#include <array>

namespace kerbside {

std::size_t Graph::laneCount() const
{
    std::size_t count = 0;
    for (const Edge& edge : edges) {
        count += 1 + edge.outerLanes.size();
    }
    return count;
}

std::size_t Graph::waypointCount() const
{
    std::size_t count = 0;
    for (const Edge& edge : edges) {
        count += edge.lane.waypoints.size();
    }
    return count;
}

std::string_view reachName(Reach reach)
{
    constexpr std::array<std::string_view, 3> names{"served", "trap", "island"};
    return names.at(static_cast<std::size_t>(reach));
}

std::string_view turnKindName(TurnKind kind)
{
    constexpr std::array<std::string_view, 5> names{"ahead", "left", "right", "loop", "three-point"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace kerbside
