#include "core/conflicts/priority.h"

#include "core/graph/road_rank.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr int straightOn = 3;
constexpr int throughRoad = straightOn + 1;
constexpr int perClass = 2 * throughRoad;

int mannerOf(const Turn& turn, Side driveOn)
{
    switch (turn.kind) {
    case TurnKind::Ahead:
        return straightOn;
    case TurnKind::Left:
    case TurnKind::Right:
        return (turn.kind == TurnKind::Left) == (driveOn == Side::Left) ? 2 : 1;
    default:
        return 0;
    }
}

/// Without the manner of its turn.
int standingAt(const Junction& junction, EdgeId approach, const Streets& streets)
{
    const auto rankOf = [&streets](EdgeId edge) { return approachRank(streets.level, streets.graph, edge); };
    if (junction.mainRoad.empty()) {
        // Where no road is the main one, all stand as high as the highest.
        return throughRoad *
               (junction.arms > 2 ? rankOf(std::ranges::max(junction.in, {}, rankOf)) : rankOf(approach));
    }
    const bool isMain = std::ranges::count(junction.mainRoad, approach) > 0;
    // A road that would outrank the chosen main road comes below every other.
    const bool isOverruled =
        !isMain && rankOf(approach) >= rankOf(std::ranges::min(junction.mainRoad, {}, rankOf));
    return isOverruled ? 0 : throughRoad * rankOf(approach);
}

} // namespace

int lanePriority(LaneId lane, const Streets& streets)
{
    const Graph& graph = streets.graph;
    const Lanes lanes(graph);
    if (const EdgeId edge = lanes.edge(lane)) {
        return perClass * classRank(streets.level.roads[graph.edges[edge].road]) + throughRoad + straightOn;
    }
    const Turn& turn = graph.turns[lanes.turn(lane)];
    const Junction& junction = graph.junctions[turn.junction];
    const bool takesTurns = junction.control == Control::AllStop || junction.isMiniRoundabout();
    return standingAt(junction, turn.from, streets) +
           (takesTurns ? 0 : mannerOf(turn, streets.settings.rules.driveOn));
}

} // namespace kerbside
