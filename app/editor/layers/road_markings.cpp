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

} // namespace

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
    drawLines(id, sheets);
    for (const EdgeId edge : {stretch.forward, stretch.backward}) {
        if (!edge) {
            continue;
        }
        drawLaneArrows(edge, sheets);
        for (std::size_t lane = 0; lane < lanes.count(edge) && detail == Detail::Kerb; ++lane) {
            drawLane(m_graph.edges[edge], lanes[lanes.of(edge, lane)], sheets);
        }
    }
}

void RoadMarkings::paint(StretchId id, const PaintedLine& line, const Pen& pen, Sheets& sheets) const
{
    Path path = line.path;
    measure(path);
    for (const Decks::Run& run : m_decks.runs(id, path)) {
        const Pen onDeck = pen.coloured(onTier({pen.colour.rgb}, run.tier).faded(pen.colour.alpha));
        Mesh& mesh = sheets[order(run.tier, Markings)];
        if (line.dashM == 0) {
            mesh.line(run.path, onDeck, Ends::Flat);
        } else if (run.path.back().alongM - run.path.front().alongM > line.dashM) {
            mesh.dashes(run.path, line.dashM, line.gapM, onDeck);
        }
    }
}

void RoadMarkings::drawLines(StretchId id, Sheets& sheets) const
{
    using enum PaintedLine::Kind;
    // In the order of the kinds.
    constexpr std::array strengths{0.55, 0.3, 0.4, 0.7, 0.7};
    const Stretch& stretch = m_graph.stretches[id];
    const bool isMarked = offNetwork(m_graph, stretch);
    if (isMarked) {
        paint(id, {.path = centreBetweenMouths(m_graph, stretch), .dashM = 3}, {style::offNetwork, 0.15, 0.7},
              sheets);
    }
    for (const PaintedLine& line : paintedLines(*m_town.bake, id)) {
        const bool isAcross = line.kind == Stop || line.kind == GiveWay;
        if (isAcross ? m_look.controls : line.kind == Divider || !isMarked) {
            const Colour colour = style::marking.faded(strengths.at(static_cast<std::size_t>(line.kind)));
            paint(id, line, {colour, line.widthM / 2, isAcross ? 0.6 : 0.45, 0, centreLinesFromPxPerM},
                  sheets);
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

void RoadMarkings::drawLaneArrows(EdgeId edge, Sheets& sheets) const
{
    for (const auto& [point, angle] : paintedArrows(m_graph, edge)) {
        const int tier = m_decks.tierAt(m_graph.edges[edge].stretch, point.pos);
        drawLaneArrow(sheets[order(tier, Markings)], {point.pos.xy(), direction(point.heading)}, angle,
                      {onTier(style::marking, tier), 2, 0, 0, centreLinesFromPxPerM});
    }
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
