#include "app/editor/layers/road_paint.h"

#include "core/anchors/road_anchors.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

using Kind = PaintedLine::Kind;

/// The line that lies a share of the way from one lane of an edge to another. Past 1, it lies beyond that
/// one.
Path between(const Lane& one, const Lane& other, double share)
{
    std::vector<Vec3> points;
    points.reserve(one.waypoints.size());
    for (std::size_t index = 0; index < one.waypoints.size(); ++index) {
        points.push_back(mix(one.waypoints[index].pos, other.waypoints.at(index).pos, share));
    }
    return pathThrough(points);
}

double turnAngle(const Lane& lane)
{
    double turned = 0;
    for (std::size_t index = 1; index < lane.waypoints.size(); ++index) {
        turned += wrapAngle(lane.waypoints[index].heading - lane.waypoints[index - 1].heading);
    }
    return turned;
}

PaintedLine centreLineOf(const Graph& graph, const Stretch& stretch)
{
    const Lanes lanes(graph);
    const EdgeId wider = lanes.count(stretch.forward) > 1 ? stretch.forward : stretch.backward;
    if (const std::size_t count = lanes.count(wider); count > 1) {
        return {Kind::SolidCentre,
                between(lanes[lanes.of(wider, count - 2)], lanes[lanes.of(wider, count - 1)], 1.5)};
    }
    return {.kind = Kind::BrokenCentre, .path = centreBetweenMouths(graph, stretch), .dashM = 3};
}

/// A solid line where traffic must stop, and a broken one where it gives way.
void addStopLine(const Bake& bake, EdgeId edge, std::vector<PaintedLine>& lines)
{
    const Graph& graph = *bake.graph;
    const Edge& own = graph.edges[edge];
    const Junction& junction = graph.junctions[own.to];
    const bool stops =
        junction.control == Control::AllStop ||
        std::ranges::any_of(own.exits, [&graph](TurnId turn) { return !!graph.turns[turn].signal; });
    const bool givesWay = (junction.control == Control::GiveWay || junction.control == Control::Roundabout) &&
                          std::ranges::count(junction.mainRoad, edge) == 0;
    if (stops || givesWay) {
        const auto [kerb, middle] = stopLineOf(graph, edge, bake.settings.rules.driveOn);
        const double z = own.lane.waypoints.back().pos.z;
        lines.push_back({stops ? Kind::Stop : Kind::GiveWay,
                         pathThrough({atHeight(kerb, z), atHeight(middle, z)}), 0.36, stops ? 0 : 0.6, 0.4});
    }
}

} // namespace

std::vector<PaintedLine> paintedLines(const Bake& bake, StretchId id)
{
    const Graph& graph = *bake.graph;
    const Stretch& stretch = graph.stretches[id];
    const Lanes lanes(graph);
    std::vector<PaintedLine> lines;
    if (stretch.backward && stretch.centre.front().widthM >= bake.settings.roads.singleTrackM) {
        lines.push_back(centreLineOf(graph, stretch));
    }
    for (const EdgeId edge : {stretch.forward, stretch.backward}) {
        if (!edge) {
            continue;
        }
        for (std::size_t lane = 1; lane < lanes.count(edge); ++lane) {
            lines.push_back(
                {.path = between(lanes[lanes.of(edge, lane - 1)], lanes[lanes.of(edge, lane)], 0.5),
                 .dashM = 2});
        }
        addStopLine(bake, edge, lines);
    }
    return lines;
}

std::vector<PaintedArrow> paintedArrows(const Graph& graph, EdgeId edge)
{
    constexpr double beforeLineM = 5;
    const Edge& own = graph.edges[edge];
    const Lanes lanes(graph);
    if (own.outerLanes.empty() || own.exits.size() < 2 || own.lane.lengthM() < beforeLineM + 2) {
        return {};
    }
    std::vector<PaintedArrow> arrows;
    for (const TurnId turn : own.exits) {
        for (std::size_t number = 0; number < lanes.count(edge); ++number) {
            if (lanes.startsFrom(turn, number) && !lanes.turnsRound(lanes.of(turn))) {
                const Lane& lane = lanes[lanes.of(edge, number)];
                arrows.push_back({lane.at(lane.lengthM() - beforeLineM), turnAngle(graph.turns[turn].lane)});
            }
        }
    }
    return arrows;
}

Path groundSweptBy(const Graph& graph, LaneId lane)
{
    const Lanes lanes(graph);
    const Turn& turn = graph.turns[lanes.turn(lane)];
    const auto sweptM = [](const Waypoint& end) { return 2.0 * std::min(end.kerbM, end.widthM - end.kerbM); };
    const double firstM = sweptM(lanes[lanes.before(lane)].waypoints.back());
    const double lastM = sweptM(lanes[lanes.after(lane)].waypoints.front());
    // A middle lane is far from both kerbs, but sweeps no more than the kerb-side one.
    const double mostM = std::max(sweptM(graph.edges[turn.from].lane.waypoints.back()),
                                  sweptM(graph.edges[turn.to].lane.waypoints.front()));
    Path path = pathOf(lanes[lane]);
    for (CentrePoint& point : path) {
        point.widthM = mix(std::min(firstM, mostM), std::min(lastM, mostM),
                           point.alongM / std::max(path.back().alongM, 0.01));
    }
    return path;
}

Path centreBetweenMouths(const Graph& graph, const Stretch& stretch)
{
    const std::vector<Waypoint>& lane = graph.edges[stretch.forward].lane.waypoints;
    return partOf(stretch.centre, nearestOn(stretch.centre, lane.front().pos.xy()).alongM,
                  nearestOn(stretch.centre, lane.back().pos.xy()).alongM);
}

std::array<Vec2, 2> stopLineOf(const Graph& graph, EdgeId edge, Side driveOn)
{
    const Lanes lanes(graph);
    const Waypoint& first = graph.edges[edge].lane.waypoints.back();
    const Waypoint& last = lanes[lanes.of(edge, lanes.count(edge) - 1)].waypoints.back();
    const Vec2 kerbward = direction(first.heading).left() * sideSign(driveOn);
    const double halfLaneM = std::min<double>(first.kerbM, last.widthM - last.kerbM);
    return {first.pos.xy() + kerbward * (0.9 * first.kerbM), last.pos.xy() - kerbward * (0.9 * halfLaneM)};
}

} // namespace kerbside::editor
