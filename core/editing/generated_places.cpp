#include "core/editing/generated_places.h"

#include "core/editing/stop_editing.h"

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

constexpr double usualSpacingM = 40;
constexpr double mostPlaces = 500;
/// From the kerb: the depth of a pavement and a small garden.
constexpr double setbackM = 4;

bool mayHaveDoors(const Bake& bake, const Edge& edge)
{
    const Road& road = bake.level->roads[edge.road];
    return edge.reach == Reach::Served && !road.roundabout && road.roadClass != RoadClass::Motorway;
}

} // namespace

std::size_t generatePlaces(Project& project, const Bake& bake)
{
    double kerbM = 0;
    for (const Edge& edge : bake.graph->edges) {
        kerbM += mayHaveDoors(bake, edge) ? edge.lane.lengthM() : 0;
    }
    const double spacingM = std::max(usualSpacingM, kerbM / mostPlaces);
    const std::size_t before = project.edits.size();
    std::map<std::string, int> lastNumber;
    // The spacing runs on from edge to edge, so that short ones get their share.
    double alongM = spacingM / 2;
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Edge& edge = bake.graph->edges[id];
        if (!mayHaveDoors(bake, edge)) {
            continue;
        }
        const std::string street = roadLabel(bake.level->roads[edge.road]);
        while (alongM < edge.lane.lengthM()) {
            const Stop stop = stopAt(*bake.stops, {id, alongM});
            const Vec2 out = stop.forward.left() * (sideSign(bake.settings.rules.driveOn) * setbackM);
            addPlace(project,
                     {stop.kerb + atHeight(out, 0), std::to_string(++lastNumber[street]) + " " + street});
            alongM += spacingM;
        }
        alongM -= edge.lane.lengthM();
    }
    return project.edits.size() - before;
}

} // namespace kerbside
