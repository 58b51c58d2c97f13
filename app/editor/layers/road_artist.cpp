#include "app/editor/layers/road_artist.h"

#include "app/editor/layers/road_sheets.h"
#include "core/graph/graph_changes.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

using namespace road_sheets;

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
        boxes.push_back(box.grown(turn.lane.waypoints.front().widthM * (turn.laneTurns.empty() ? 0.5 : 1)));
    }
    return boxes;
}

void RoadArtist::draw(std::size_t feature, Detail detail, Sheets& sheets) const
{
    const Graph& graph = m_town->graph();
    if (feature < graph.stretches.size()) {
        drawStretch(StretchId(feature), detail, sheets);
    } else if (detail > Detail::Region) {
        drawTurn(TurnId(feature - graph.stretches.size()), detail, sheets);
    }
    // A ramp lies in both parts, and each keeps its own share.
    std::map<int, Mesh>& all = sheets.byOrder;
    const auto firstOnBridges = all.lower_bound(order(1, 0));
    m_part == Part::Ground ? all.erase(firstOnBridges, all.end()) : all.erase(all.begin(), firstOnBridges);
}

std::optional<Key> RoadArtist::keyOf(std::size_t feature) const
{
    const Graph& graph = m_town->graph();
    if (!graph.keys) {
        return std::nullopt;
    }
    const auto keyOfStretch = [&](StretchId id) {
        return graph.keys->stretches[id].with(m_decks.keyOf(id), offNetwork(graph, graph.stretches[id]));
    };
    if (feature < graph.stretches.size()) {
        return keyOfStretch(StretchId(feature));
    }
    const TurnId id(feature - graph.stretches.size());
    const Turn& turn = graph.turns[id];
    return graph.keys->lanes[Lanes(graph).of(id)].with(keyOfStretch(graph.edges[turn.from].stretch),
                                                       keyOfStretch(graph.edges[turn.to].stretch));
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
    m_markings.drawStretch(id, detail, surfaceOf(id).fill, sheets);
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

void RoadArtist::drawTurn(TurnId id, Detail detail, Sheets& sheets) const
{
    const Turn& turn = m_town->graph().turns[id];
    const Edge& from = m_town->graph().edges[turn.from];
    const Edge& to = m_town->graph().edges[turn.to];
    const int tier = tierOf(turn);
    m_markings.drawTurn(id, tier, detail, sheets);
    if (detail < Detail::Street || turn.kind == TurnKind::Loop || turn.kind == TurnKind::ThreePoint) {
        return;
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
    Lanes(m_town->graph()).forEachWayThrough(id, [&](const LaneTurn& way) {
        drawSurface({tier, groundSweptBy(m_town->graph(), way.lane)}, lesser, detail, Ends::Flat, sheets);
    });
}

} // namespace kerbside::editor
