#include "app/editor/layers/edit_artist.h"

#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/layers/place_artist.h"
#include "core/vehicles/services.h"

#include <set>

namespace kerbside::editor {
namespace {

enum Sheet { Surfaces, Lines, Signs };

void drawShutRoad(const Path& centre, Sheets& sheets)
{
    // Faint, as it lies over the roads that it used to join.
    sheets[Surfaces].line(centre, {style::shut.faded(0.16), 0, 2, 0}, Ends::Flat);
    Path line = centre;
    for (CentrePoint& point : line) {
        point.widthM = 0;
    }
    sheets[Lines].dashes(line, 3, 2, {style::shut.faded(0.8), 0.12, 0.8});
    drawNoEntry(sheets[Signs], pointAlong(centre, centre.back().alongM / 2).pos.xy(), {style::shut, 1, 6});
}

} // namespace

EditArtist::EditArtist(TownPtr town) : m_town(std::move(town))
{
    markRoads();
    markMapEdge();
    markKerbs();
    markStops();
}

void EditArtist::draw(std::size_t feature, Detail /*detail*/, Sheets& sheets) const
{
    m_marks.at(feature)(sheets);
}

void EditArtist::add(const Box& area, std::function<void(Sheets&)> mark)
{
    m_areas.push_back(area);
    m_marks.push_back(std::move(mark));
}

void EditArtist::markRoads()
{
    const Graph& graph = m_town->graph();
    for (const ShutRoad& shut : graph.shutRoads) {
        add(boundsOf(shut.centre), [&shut](Sheets& sheets) { drawShutRoad(shut.centre, sheets); });
    }
    std::set<std::string_view> drawn;
    for (const Edit& edit : m_town->project.edits) {
        // The tint tells drawn roads from the level's own, so a town with none of those has no use for it.
        if (edit.as<DrawnRoad>() != nullptr && !m_town->level().startedEmpty) {
            drawn.insert(edit.id);
        }
    }
    for (const Stretch& stretch : graph.stretches) {
        if (drawn.contains(m_town->level().roads[stretch.road].id)) {
            add(boundsOf(stretch.centre), [&stretch](Sheets& sheets) {
                sheets[Surfaces].line(stretch.centre, {style::drawn.faded(0.2), 0, 1.5}, Ends::Flat);
            });
        }
    }
    for (const ClosedTurn& turn : graph.closedTurns) {
        if (turn.why == ClosedTurn::Why::Edit) {
            const Vec2 mouth = graph.edges[turn.from].lane.waypoints.back().pos.xy();
            add(Box::around(mouth, 1), [mouth](Sheets& sheets) {
                drawNoEntry(sheets[Signs], mouth, {style::shut, 0.5, 4, 0, stopsFromPxPerM});
            });
        }
    }
}

void EditArtist::markMapEdge()
{
    const std::vector<Vec2>& bounds = m_town->graph().bounds;
    for (std::size_t index = 0; index < bounds.size(); ++index) {
        const Path side =
            pathThrough({atHeight(bounds[index], 0), atHeight(bounds[(index + 1) % bounds.size()], 0)});
        // An edge may be as long as a country, and a tile holds all of its dashes.
        const double dashM = std::max(8.0, side.back().alongM / 400);
        add(boundsOf(side), [side, dashM](Sheets& sheets) {
            sheets[Lines].dashes(side, dashM, dashM / 2, {style::mapEdge, 0, 0.7});
        });
    }
}

void EditArtist::markKerbs()
{
    const Bake& bake = *m_town->bake;
    for (const KerbSide side : bothKerbSides) {
        for (const KerbRun& run : noStoppingOn(m_town->stops(), side)) {
            const Path kerb = kerbPath(bake, run, side);
            add(boundsOf(kerb).grown(1),
                [kerb](Sheets& sheets) { drawNoStopping(sheets[Lines], kerb, style::noStopping); });
        }
    }
    for (const Stand& stand : m_town->stops().stands) {
        const double reachM = stand.lengthM + bake.settings.cab.lengthM;
        add(Box::around(stand.stop.pos.xy(), reachM), [&stand, &bake](Sheets& sheets) {
            const std::vector<Stop> bays = rankBays(*bake.stops, stand, bake.settings);
            for (std::size_t bay = 1; bay < bays.size(); ++bay) {
                drawCabOutline(sheets[Surfaces], {bays[bay].pos.xy(), bays[bay].forward}, bake.settings.cab,
                               {style::stand(stand.kind).faded(0.3), bake.settings.cab.lengthM / 2});
            }
            drawStand(sheets[Signs], stand.stop, stand.kind, bake.settings.cab, style::stand(stand.kind));
        });
    }
}

void EditArtist::markStops()
{
    for (const PlaceId id : m_town->level().places.ids()) {
        const Verdict& verdict = m_town->stops().verdicts[id];
        const Vec2 door = m_town->level().places[id].pos.xy();
        if (verdict.disabled) {
            add(Box::around(door, 1), [door](Sheets& sheets) {
                drawNoEntry(sheets[Signs], door, {style::note.towards(style::ground, 0.3), 0.55, 4.5});
            });
        } else if (verdict.pinned && verdict.stop) {
            add(Box::around(verdict.stop->kerb.xy(), 1), [&verdict](Sheets& sheets) {
                drawPinned(sheets[Signs], *verdict.stop,
                           verdict.overridden == Refusal::None ? style::pinned : style::warning);
            });
        }
    }
}

} // namespace kerbside::editor
