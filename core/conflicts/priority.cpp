#include "core/conflicts/priority.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr int straightOn = 3;
constexpr int throughRoad = straightOn + 1;
constexpr int perClass = 2 * throughRoad;

int standingOf(const Road& road)
{
    // Classes are listed from the greatest down.
    const auto classes = static_cast<int>(allRoadClasses.size());
    return perClass * (road.roundabout ? classes + 1 : classes - static_cast<int>(road.roadClass));
}

/// The way that the road itself goes, even round a corner.
bool staysOnItsRoad(const Turn& turn, const Streets& streets)
{
    const RoadId from = streets.graph.edges[turn.from].road;
    const RoadId to = streets.graph.edges[turn.to].road;
    const std::string& name = streets.level.roads[from].name;
    return turn.kind != TurnKind::Loop && turn.kind != TurnKind::ThreePoint &&
           (from == to || (!name.empty() && name == streets.level.roads[to].name));
}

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

} // namespace

int lanePriority(LaneId lane, const Streets& streets)
{
    const Graph& graph = streets.graph;
    const Lanes lanes(graph);
    if (const EdgeId edge = lanes.edge(lane)) {
        return standingOf(streets.level.roads[graph.edges[edge].road]) + throughRoad + straightOn;
    }
    const Turn& turn = graph.turns[lanes.turn(lane)];
    const Edge& from = graph.edges[turn.from];
    const bool runsThrough = std::ranges::any_of(from.exits, [&](TurnId exit) {
        return graph.turns[exit].kind == TurnKind::Ahead || staysOnItsRoad(graph.turns[exit], streets);
    });
    return standingOf(streets.level.roads[from.road]) + (runsThrough ? throughRoad : 0) +
           mannerOf(turn, streets.settings.rules.driveOn);
}

} // namespace kerbside
