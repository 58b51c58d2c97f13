#include "app/editor/layers/road_markings.h"

#include "app/editor/drawing/symbols.h"
#include "app/editor/drawing/traffic_symbols.h"
#include "app/editor/layers/road_sheets.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

using namespace road_sheets;

constexpr double centreLinesFromPxPerM = 2;
constexpr double lanesFromPxPerM = bandOf(Detail::Kerb).fromPxPerM;
constexpr double waypointsFromPxPerM = 14;

Pen lanePen(const MapLook& look, Reach reach, int tier, double strength)
{
    // Pale lines would be lost on the bright end of a colour scale.
    const Colour served = look.shades ? style::shadow : style::lane;
    const Colour colour = reach == Reach::Served ? served : style::offNetwork;
    return {onTier(colour, tier).faded(strength), 0, 0.55, 0, lanesFromPxPerM};
}

/// Evenly spaced distances along a length, clear of its ends.
std::vector<double> spacedAlong(double lengthM, double spacingM)
{
    const auto count = static_cast<int>(std::round(lengthM / spacingM + 0.2));
    std::vector<double> distances;
    distances.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        distances.push_back(lengthM * (index + 0.5) / count);
    }
    return distances;
}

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

} // namespace

std::array<Vec2, 2> stopLineOf(const Graph& graph, EdgeId edge, Side driveOn)
{
    const Lanes lanes(graph);
    const Waypoint& first = graph.edges[edge].lane.waypoints.back();
    const Waypoint& last = lanes[lanes.of(edge, lanes.count(edge) - 1)].waypoints.back();
    const Vec2 kerbward = direction(first.heading).left() * sideSign(driveOn);
    const double halfLaneM = std::min<double>(first.kerbM, last.widthM - last.kerbM);
    return {first.pos.xy() + kerbward * (0.9 * first.kerbM), last.pos.xy() - kerbward * (0.9 * halfLaneM)};
}

void RoadMarkings::drawStretch(StretchId id, Detail detail, Colour surface, Sheets& sheets) const
{
    const Stretch& stretch = m_graph.stretches[id];
    const Lanes lanes(m_graph);
    if (stretch.oneWay) {
        drawOneWayArrows(id, detail, surface, sheets);
    }
    if (detail < Detail::Street) {
        return;
    }
    drawCentreLine(id, sheets);
    for (const EdgeId edge : {stretch.forward, stretch.backward}) {
        if (!edge) {
            continue;
        }
        drawDividers(edge, sheets);
        drawLaneArrows(edge, sheets);
        drawStopLine(edge, sheets);
        for (std::size_t lane = 0; lane < lanes.count(edge) && detail == Detail::Kerb; ++lane) {
            drawLane(m_graph.edges[edge], lanes[lanes.of(edge, lane)], sheets);
        }
    }
}

void RoadMarkings::paint(StretchId id, const Path& line, double dashM, double strength, Sheets& sheets) const
{
    for (const Decks::Run& run : m_decks.runs(id, line)) {
        const Pen pen{onTier(style::marking, run.tier).faded(strength), 0.06, 0.45, 0, centreLinesFromPxPerM};
        Mesh& mesh = sheets[order(run.tier, Markings)];
        if (dashM == 0) {
            mesh.line(run.path, pen, Ends::Flat);
        } else if (run.path.back().alongM - run.path.front().alongM > dashM) {
            mesh.dashes(run.path, dashM, 3, pen);
        }
    }
}

void RoadMarkings::drawCentreLine(StretchId id, Sheets& sheets) const
{
    const Stretch& stretch = m_graph.stretches[id];
    const Lanes lanes(m_graph);
    const bool marked = offNetwork(m_graph, stretch);
    const bool twoWay =
        !stretch.oneWay && stretch.centre.front().widthM >= m_town.bake->settings.roads.singleTrackM;
    if (twoWay && !marked) {
        const EdgeId wider = lanes.count(stretch.forward) > 1 ? stretch.forward : stretch.backward;
        if (const std::size_t count = lanes.count(wider); count > 1) {
            paint(id, between(lanes[lanes.of(wider, count - 2)], lanes[lanes.of(wider, count - 1)], 1.5), 0,
                  0.55, sheets);
            return;
        }
    } else if (!marked) {
        return;
    }
    // It stops where the lanes do, at the junctions' mouths.
    const Lane& lane = m_graph.edges[stretch.forward].lane;
    const double fromM = nearestOn(stretch.centre, lane.waypoints.front().pos.xy()).alongM;
    const double toM = nearestOn(stretch.centre, lane.waypoints.back().pos.xy()).alongM;
    for (const Decks::Run& run : m_decks.runs(id, stretch.centre)) {
        Path part = partOf(run.path, fromM, toM);
        const Pen pen =
            marked ? Pen{style::offNetwork, 0.15, 0.7}
                   : Pen{onTier(style::marking, run.tier).faded(0.3), 0.06, 0.45, 0, centreLinesFromPxPerM};
        if (part.back().alongM - part.front().alongM > 3) {
            sheets[order(run.tier, Markings)].dashes(part, 3, 3, pen);
        }
    }
}

void RoadMarkings::drawOneWayArrows(StretchId id, Detail detail, Colour surface, Sheets& sheets) const
{
    // Some 60 to 200 pixels apart.
    constexpr std::array<double, detailBands.size()> spacingM{0, 110, 45, 24};
    const Stretch& stretch = m_graph.stretches[id];
    // Close up, each of several lanes shows its own direction.
    if (detail == Detail::Kerb && m_look.lanes && !m_graph.edges[stretch.forward].outerLanes.empty()) {
        return;
    }
    for (const double alongM :
         spacedAlong(stretch.centre.back().alongM, spacingM.at(static_cast<std::size_t>(detail)))) {
        const int tier = m_decks.tierAt(id, pointAlong(stretch.centre, alongM).pos);
        const Colour ink = m_look.shades ? style::shadow : style::marking.towards(surface, 0.2);
        const Pen pen{onTier(ink, tier), 1.4, 4.5, 0, 0.42};
        drawArrow(sheets[order(tier, Markings)], poseAlong(stretch.centre, alongM), pen);
    }
}

void RoadMarkings::drawDividers(EdgeId edge, Sheets& sheets) const
{
    const Lanes lanes(m_graph);
    for (std::size_t lane = 1; lane < lanes.count(edge); ++lane) {
        paint(m_graph.edges[edge].stretch,
              between(lanes[lanes.of(edge, lane - 1)], lanes[lanes.of(edge, lane)], 0.5), 2, 0.4, sheets);
    }
}

void RoadMarkings::drawLaneArrows(EdgeId edge, Sheets& sheets) const
{
    constexpr double beforeLineM = 5;
    const Edge& own = m_graph.edges[edge];
    const Lanes lanes(m_graph);
    if (own.outerLanes.empty() || own.exits.size() < 2 || own.lane.lengthM() < beforeLineM + 2) {
        return;
    }
    for (const TurnId turn : own.exits) {
        for (std::size_t number = 0; number < lanes.count(edge); ++number) {
            if (!lanes.startsFrom(turn, number) || lanes.turnsRound(lanes.of(turn))) {
                continue;
            }
            const Lane& lane = lanes[lanes.of(edge, number)];
            const Waypoint point = lane.at(lane.lengthM() - beforeLineM);
            const int tier = m_decks.tierAt(own.stretch, point.pos);
            drawLaneArrow(sheets[order(tier, Markings)], {point.pos.xy(), direction(point.heading)},
                          turnAngle(m_graph.turns[turn].lane),
                          {onTier(style::marking, tier), 2, 0, 0, centreLinesFromPxPerM});
        }
    }
}

/// A solid line where traffic must stop, and a broken one where it gives way.
void RoadMarkings::drawStopLine(EdgeId edge, Sheets& sheets) const
{
    const Edge& own = m_graph.edges[edge];
    const Junction& junction = m_graph.junctions[own.to];
    const bool stops =
        junction.control == Control::AllStop ||
        std::ranges::any_of(own.exits, [this](TurnId turn) { return !!m_graph.turns[turn].signal; });
    const bool givesWay = (junction.control == Control::GiveWay || junction.control == Control::Roundabout) &&
                          std::ranges::count(junction.mainRoad, edge) == 0;
    if (!m_look.controls || (!stops && !givesWay)) {
        return;
    }
    const auto [kerb, middle] = stopLineOf(m_graph, edge, m_town.bake->settings.rules.driveOn);
    const Path line = pathThrough({atHeight(kerb, 0), atHeight(middle, 0)});
    const int tier = m_decks.tierAt(own.stretch, own.lane.waypoints.back().pos);
    const Pen pen{onTier(style::marking, tier).faded(0.7), 0.18, 0.6, 0, centreLinesFromPxPerM};
    Mesh& mesh = sheets[order(tier, Markings)];
    stops ? mesh.line(line, pen, Ends::Flat) : mesh.dashes(line, 0.6, 0.4, pen);
}

void RoadMarkings::drawLane(const Edge& edge, const Lane& lane, Sheets& sheets) const
{
    const Path path = pathOf(lane);
    for (const Decks::Run& run : m_decks.runs(edge.stretch, path)) {
        if (m_look.lanes) {
            sheets[order(run.tier, Markings)].line(simplified(run.path, bandOf(Detail::Kerb).toleranceM),
                                                   lanePen(m_look, edge.reach, run.tier, 0.5), Ends::Flat);
        }
    }
    for (const CentrePoint& point : m_look.waypoints ? path : Path()) {
        const int tier = m_decks.tierAt(edge.stretch, point.pos);
        const Pen pen{lanePen(m_look, edge.reach, tier, 0.8).colour, 0, 1.8, 0, waypointsFromPxPerM};
        sheets[order(tier, Markings)].dot(point.pos.xy(), pen);
    }
    if ((!edge.opposite && edge.outerLanes.empty()) || !m_look.lanes) {
        return;
    }
    for (const double alongM : spacedAlong(lane.lengthM(), 24)) {
        const int tier = m_decks.tierAt(edge.stretch, pointAlong(path, alongM).pos);
        const Pen pen{lanePen(m_look, edge.reach, tier, 0.8).colour, 0.3, 3.2, 0, lanesFromPxPerM};
        drawChevron(sheets[order(tier, Markings)], poseAlong(path, alongM), pen);
    }
}

void RoadMarkings::drawTurn(TurnId id, int tier, Detail detail, Sheets& sheets) const
{
    const Turn& turn = m_graph.turns[id];
    if (turn.lastResort && m_look.turns) {
        drawUTurn(sheets[order(tier, Badges)], turn.lane.at(turn.lane.lengthM() / 2).pos.xy(),
                  {style::lastResort, 1.2, 6.5, 0, 0.6});
    }
    if (detail != Detail::Kerb || !m_look.turns) {
        return;
    }
    const Reach reach = std::max(m_graph.edges[turn.from].reach, m_graph.edges[turn.to].reach);
    const Pen pen = lanePen(m_look, reach, tier, 0.32);
    const Lanes lanes(m_graph);
    lanes.forEachWayThrough(id, [&](const LaneTurn& way) {
        sheets[order(tier, Markings)].line(
            pathOf(lanes[way.lane]), turn.lastResort ? pen.coloured(style::lastResort) : pen, Ends::Flat);
    });
}

} // namespace kerbside::editor
