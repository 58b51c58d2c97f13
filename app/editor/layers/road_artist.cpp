#include "app/editor/layers/road_artist.h"

#include "app/editor/drawing/symbols.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// The sheets of one tier. Each rank of road has a fill sheet of its own.
enum Sheet { Shadow, Casing, Fill, Markings = Fill + 8, Badges, SheetsPerTier };

int order(int tier, int sheet)
{
    return tier * SheetsPerTier + sheet;
}

constexpr double centreLinesFromPxPerM = 2;
constexpr double lanesFromPxPerM = bandOf(Detail::Kerb).fromPxPerM;
constexpr double waypointsFromPxPerM = 14;

/// What is in a tunnel is dimmed.
Colour onTier(Colour colour, int tier)
{
    return tier < 0 ? colour.towards(style::ground, 0.6) : colour;
}

bool offNetwork(const Graph& graph, const Stretch& stretch)
{
    const auto unserved = [&graph](EdgeId edge) { return edge && graph.edges[edge].reach != Reach::Served; };
    return unserved(stretch.forward) || unserved(stretch.backward);
}

Ends endsThatAre(bool flatStart, bool flatEnd)
{
    if (flatStart) {
        return flatEnd ? Ends::Flat : Ends::FlatStart;
    }
    return flatEnd ? Ends::FlatEnd : Ends::Round;
}

/// Whether a stretch is so much the widest at a fork that a round end would show beyond the other roads.
bool wouldBulge(const Graph& graph, StretchId id, JunctionId at)
{
    constexpr double nearlyAsWide = 0.9;
    const auto widthM = [&](const Stretch& stretch) {
        return (stretch.from == at ? stretch.centre.front() : stretch.centre.back()).widthM;
    };
    const auto covers = [&](EdgeId edge) {
        const StretchId other = graph.edges[edge].stretch;
        return other != id && widthM(graph.stretches[other]) >= nearlyAsWide * widthM(graph.stretches[id]);
    };
    const Junction& junction = graph.junctions[at];
    return junction.arms >= 3 && !graph.stretches[id].insideJunction() &&
           std::ranges::none_of(junction.in, covers) && std::ranges::none_of(junction.out, covers);
}

/// A road ends square at the mouth of a tunnel, and where it would bulge. Elsewhere a round end fills the
/// joint.
Ends endsOf(const Graph& graph, StretchId id, const std::vector<Decks::Run>& runs, std::size_t index)
{
    const int ground = std::min(runs[index].tier, 0);
    const bool flatStart =
        index > 0 ? runs[index - 1].tier < ground : wouldBulge(graph, id, graph.stretches[id].from);
    const bool flatEnd = index + 1 < runs.size() ? runs[index + 1].tier < ground
                                                 : wouldBulge(graph, id, graph.stretches[id].to);
    return endsThatAre(flatStart, flatEnd);
}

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

std::vector<Box> RoadArtist::features() const
{
    std::vector<Box> boxes;
    const bool wantsAll = m_part == Part::Ground;
    for (const StretchId id : m_town->graph().stretches.ids()) {
        boxes.push_back(wantsAll || isOnBridge(id) ? boundsOf(m_town->graph().stretches[id].centre) : Box());
    }
    for (const Turn& turn : m_town->graph().turns) {
        if (!wantsAll &&
            (boxes[m_town->graph().edges[turn.from].stretch.index()].empty() || tierOf(turn) <= 0)) {
            boxes.emplace_back();
            continue;
        }
        Box box;
        for (const Waypoint& waypoint : turn.lane.waypoints) {
            box.include(waypoint.pos.xy());
        }
        boxes.push_back(box.grown(turn.lane.waypoints.front().widthM / 2));
    }
    return boxes;
}

void RoadArtist::draw(std::size_t feature, Detail detail, Sheets& sheets) const
{
    const Graph& graph = m_town->graph();
    if (feature < graph.stretches.size()) {
        drawStretch(StretchId(feature), detail, sheets);
    } else if (detail > Detail::Region) {
        drawTurn(graph.turns[TurnId(feature - graph.stretches.size())], detail, sheets);
    }
    // A ramp lies in both parts, and each keeps its own share.
    std::map<int, Mesh>& all = sheets.byOrder;
    const auto firstOnBridges = all.lower_bound(order(1, 0));
    m_part == Part::Ground ? all.erase(firstOnBridges, all.end()) : all.erase(all.begin(), firstOnBridges);
}

bool RoadArtist::isOnBridge(StretchId id) const
{
    return std::ranges::any_of(m_town->graph().stretches[id].centre,
                               [&](const CentrePoint& point) { return m_decks.tierAt(id, point.pos) > 0; });
}

int RoadArtist::tierOf(const Turn& turn) const
{
    return m_decks.tierAt(m_town->graph().edges[turn.from].stretch,
                          turn.lane.at(turn.lane.lengthM() / 2).pos);
}

RoadArtist::Surface RoadArtist::surfaceOf(StretchId id) const
{
    constexpr std::array<double, allRoadClasses.size()> leastPx{1.3, 1.1, 0.6, 0.6, 0.45};
    const Stretch& stretch = m_town->graph().stretches[id];
    const RoadClass roadClass = m_town->level().roads[stretch.road].roadClass;
    const auto index = static_cast<std::size_t>(roadClass);
    if (offNetwork(m_town->graph(), stretch)) {
        return {style::offNetworkRoad, leastPx.at(index), 0};
    }
    return {style::road(roadClass), leastPx.at(index), static_cast<int>(leastPx.size() - index)};
}

void RoadArtist::drawSurface(const Decks::Run& run, Surface surface, Detail detail, Ends ends, Sheets& sheets)
{
    const Path path = simplified(run.path, bandOf(detail).toleranceM);
    const Pen fill{onTier(surface.fill, run.tier), 0, surface.leastPx};
    const Colour kerb = onTier(surface.fill.towards(style::white, 0.2), run.tier);
    if (detail == Detail::Region) {
        // Too thin for a casing, so it takes the casing's brighter colour.
        sheets[order(run.tier, Fill + surface.rank)].line(path, fill.coloured(kerb.towards(fill.colour, 0.4)),
                                                          Ends::Flat);
        return;
    }
    const double casingPx = detail == Detail::Town ? 0.7 : 1.1;
    if (run.tier > 0) {
        const Pen shadow{style::shadow.faded(0.55), 1.3, surface.leastPx, 2};
        sheets[order(run.tier, Shadow)].line(path, shadow, Ends::Flat);
        sheets[order(run.tier, Casing)].line(path, fill.outline(style::parapet, casingPx + 0.2), Ends::Flat);
    } else {
        sheets[order(run.tier, Casing)].line(path, fill.outline(kerb, casingPx), ends);
    }
    sheets[order(run.tier, Fill + surface.rank)].line(path, fill, ends);
}

void RoadArtist::drawShaded(StretchId id, const Decks::Run& run, Detail detail, Ends ends,
                            Sheets& sheets) const
{
    // Any thinner and the colours cannot be told apart.
    constexpr double leastPx = 0.9;
    Surface surface = surfaceOf(id);
    surface.leastPx = std::max(surface.leastPx, leastPx);
    const std::vector<RoadShades::Band>& bands = m_look.shades->bands[id];
    const double startM = run.path.front().alongM;
    const double endM = run.path.back().alongM;
    double fromM = startM;
    for (const RoadShades::Band& band : bands) {
        const double toM = &band == &bands.back() ? endM : std::min(band.toM, endM);
        if (toM > fromM) {
            surface.fill = band.colour;
            const bool flatStart = fromM > startM || ends == Ends::Flat || ends == Ends::FlatStart;
            const bool flatEnd = toM < endM || ends == Ends::Flat || ends == Ends::FlatEnd;
            drawSurface({run.tier, partOf(run.path, fromM, toM)}, surface, detail,
                        endsThatAre(flatStart, flatEnd), sheets);
            fromM = toM;
        }
    }
}

void RoadArtist::drawStretch(StretchId id, Detail detail, Sheets& sheets) const
{
    const Graph& graph = m_town->graph();
    const Stretch& stretch = graph.stretches[id];
    const std::vector<Decks::Run> runs = m_decks.runs(id, stretch.centre);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (m_look.shades) {
            drawShaded(id, runs[index], detail, endsOf(graph, id, runs, index), sheets);
        } else {
            drawSurface(runs[index], surfaceOf(id), detail, endsOf(graph, id, runs, index), sheets);
        }
    }
    if (detail == Detail::Region || stretch.insideJunction()) {
        return;
    }
    drawAprons(id, detail, sheets);
    if (stretch.oneWay) {
        drawOneWayArrows(id, detail, sheets);
    }
    if (detail >= Detail::Street) {
        drawCentreLine(id, sheets);
    }
    for (const EdgeId edge : {stretch.forward, stretch.backward}) {
        if (edge && detail == Detail::Kerb) {
            drawLane(graph.edges[edge], sheets);
        }
    }
}

/// OpenDRIVE's roads stop at a junction's mouth, and its turns alone would leave holes in the middle.
void RoadArtist::drawAprons(StretchId id, Detail detail, Sheets& sheets) const
{
    const Graph& graph = m_town->graph();
    const Stretch& stretch = graph.stretches[id];
    const Edge& edge = graph.edges[stretch.forward];
    for (const bool atEnd : {false, true}) {
        const CentrePoint& end = atEnd ? stretch.centre.back() : stretch.centre.front();
        const JunctionId junction = atEnd ? edge.to : edge.from;
        CentrePoint middle = end;
        middle.pos = graph.junctions[junction].pos;
        if (planDistance(end.pos, middle.pos) < end.widthM / 4) {
            continue;
        }
        Surface surface = surfaceOf(id);
        if (m_look.shades) {
            const std::vector<RoadShades::Band>& bands = m_look.shades->bands[id];
            surface.fill = (atEnd ? bands.back() : bands.front()).colour;
        }
        surface.rank = 0;
        drawSurface({m_decks.tierAt(id, end.pos), {end, middle}}, surface, detail, Ends::Flat, sheets);
    }
}

void RoadArtist::drawCentreLine(StretchId id, Sheets& sheets) const
{
    const Stretch& stretch = m_town->graph().stretches[id];
    const bool marked = offNetwork(m_town->graph(), stretch);
    const bool twoLanes =
        !stretch.oneWay && stretch.centre.front().widthM >= m_town->bake->settings.roads.singleTrackM;
    if (!marked && !twoLanes) {
        return;
    }
    // It stops where the lanes do, at the junctions' mouths.
    const Lane& lane = m_town->graph().edges[stretch.forward].lane;
    const double fromM = nearestOn(stretch.centre, lane.waypoints.front().pos.xy()).alongM;
    const double toM = nearestOn(stretch.centre, lane.waypoints.back().pos.xy()).alongM;
    for (const Decks::Run& run : m_decks.runs(id, stretch.centre)) {
        const Path part = partOf(run.path, fromM, toM);
        const Pen pen =
            marked ? Pen{style::offNetwork, 0.15, 0.7}
                   : Pen{onTier(style::marking, run.tier).faded(0.3), 0.06, 0.45, 0, centreLinesFromPxPerM};
        if (part.back().alongM - part.front().alongM > 3) {
            sheets[order(run.tier, Markings)].dashes(part, 3, 3, pen);
        }
    }
}

void RoadArtist::drawOneWayArrows(StretchId id, Detail detail, Sheets& sheets) const
{
    // Some 60 to 200 pixels apart.
    constexpr std::array<double, detailBands.size()> spacingM{0, 110, 45, 24};
    const Stretch& stretch = m_town->graph().stretches[id];
    for (const double alongM :
         spacedAlong(stretch.centre.back().alongM, spacingM.at(static_cast<std::size_t>(detail)))) {
        const int tier = m_decks.tierAt(id, pointAlong(stretch.centre, alongM).pos);
        const Colour ink = m_look.shades ? style::shadow : style::marking.towards(surfaceOf(id).fill, 0.2);
        const Pen pen{onTier(ink, tier), 1.4, 4.5, 0, 0.42};
        drawArrow(sheets[order(tier, Markings)], poseAlong(stretch.centre, alongM), pen);
    }
}

void RoadArtist::drawLane(const Edge& edge, Sheets& sheets) const
{
    const Path path = pathOf(edge.lane);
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
    if (!edge.opposite || !m_look.lanes) {
        return;
    }
    for (const double alongM : spacedAlong(edge.lane.lengthM(), 24)) {
        const int tier = m_decks.tierAt(edge.stretch, pointAlong(path, alongM).pos);
        const Pen pen{lanePen(m_look, edge.reach, tier, 0.8).colour, 0.3, 3.2, 0, lanesFromPxPerM};
        drawChevron(sheets[order(tier, Markings)], poseAlong(path, alongM), pen);
    }
}

void RoadArtist::drawTurn(const Turn& turn, Detail detail, Sheets& sheets) const
{
    const Edge& from = m_town->graph().edges[turn.from];
    const Edge& to = m_town->graph().edges[turn.to];
    const Vec3 middle = turn.lane.at(turn.lane.lengthM() / 2).pos;
    const int tier = tierOf(turn);
    if (turn.lastResort && m_look.turns) {
        drawUTurn(sheets[order(tier, Badges)], middle.xy(), {style::lastResort, 1.2, 6.5, 0, 0.6});
    }
    if (detail < Detail::Street) {
        return;
    }
    Path path = pathOf(turn.lane);
    if (detail == Detail::Kerb && m_look.turns) {
        Pen pen = lanePen(m_look, std::max(from.reach, to.reach), tier, 0.32);
        sheets[order(tier, Markings)].line(path, turn.lastResort ? pen.coloured(style::lastResort) : pen,
                                           Ends::Flat);
    }
    if (turn.kind == TurnKind::Loop || turn.kind == TurnKind::ThreePoint) {
        return;
    }
    // The ground that a turn sweeps rounds off the kerb between its two roads.
    const auto sweptM = [](const Waypoint& end) { return 2.0 * std::min(end.kerbM, end.widthM - end.kerbM); };
    for (CentrePoint& point : path) {
        point.widthM = mix(sweptM(from.lane.waypoints.back()), sweptM(to.lane.waypoints.front()),
                           point.alongM / std::max(turn.lane.lengthM(), 0.01));
    }
    Surface lesser = std::min(surfaceOf(from.stretch), surfaceOf(to.stretch),
                              [](const Surface& a, const Surface& b) { return a.rank < b.rank; });
    if (m_look.shades) {
        const std::vector<RoadShades::Band>& bands = m_look.shades->bands[from.stretch];
        const bool forward = m_town->graph().stretches[from.stretch].forward == turn.from;
        lesser.fill = (forward ? bands.back() : bands.front()).colour;
        // Under both roads, since its colour is that of one of them.
        lesser.rank = 0;
    }
    drawSurface({tier, path}, lesser, detail, Ends::Flat, sheets);
}

} // namespace kerbside::editor
