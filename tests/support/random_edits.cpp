#include "tests/support/random_edits.h"

#include "core/base/input_error.h"
#include "core/editing/fixes.h"
#include "core/editing/house_rows.h"
#include "core/editing/junction_editing.h"
#include "core/editing/outline_editing.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"

#include <functional>

namespace kerbside::test {

void editAtRandom(Project& project, const Bake& bake, Random& random)
{
    const Graph& graph = *bake.graph;
    const EdgeId edgeId(random.below(graph.edges.size()));
    const Edge& edge = graph.edges[edgeId];
    const LanePoint spot{edgeId, random.fraction() * edge.lane.lengthM()};
    const Vec3 pos = edge.lane.at(spot.alongM).pos;
    const RoadPart part{edge.road, random.fraction() < 0.5 ? edge.stretch : StretchId()};
    const PlaceId place(random.below(bake.addressCount()));
    const Turn& turn = graph.turns[TurnId(random.below(graph.turns.size()))];
    const ClosedTurn& closed = graph.closedTurns.at(random.below(graph.closedTurns.size()));
    const Problem problem =
        bake.problems.empty() ? Problem() : bake.problems[random.below(bake.problems.size())];
    const std::string awkward = "=\"É\\n\n" + std::to_string(random.below(99));

    const std::vector<std::function<void(Project&)>> edits{
        [&](Project& it) { changeRoad(it, bake, part, {.flow = static_cast<Flow>(random.below(4))}); },
        [&](Project& it) {
            changeRoad(it, bake, part, {.widthM = random.between(3, 9), .speedMph = random.between(5, 40)});
        },
        [&](Project& it) {
            changeRoad(it, bake, part,
                       {.roadClass = RoadClass::Lane, .cornerSpeeds = "30:9mph", .eitherKerb = true});
        },
        [&](Project& it) { resetRoad(it, bake, part); },
        [&](Project& it) {
            drawRoad(it, bake, {pos, snappedToRoads(bake, pos.xy() + Vec2{50, 40}, 20)});
        },
        [&](Project& it) {
            drawRoad(it, bake, {pos, pos + Vec3{10, 40, 0}, pos + Vec3{50, 60, 0}}, RoadShape::Curved);
        },
        [&](Project& it) {
            drawRoad(it, bake, {pos, pos + Vec3{12, 0, 0}}, RoadShape::Roundabout);
        },
        [&](Project& it) {
            changeRoad(it, bake, part,
                       {.name = awkward, .lanes = {{2, 1}}, .heightsM = {{pos.z, pos.z + 1}}});
        },
        [&](Project& it) {
            layHouses(it, bake, {edge.road, {Side::Left}, 0, 40});
        },
        [&](Project& it) {
            drawMapEdge(it, {pos.xy(), pos.xy() + Vec2{900, 0}, pos.xy() + Vec2{0, 900}});
        },
        [&](Project& it) { separate(it, bake, edge.to); },
        [&](Project& it) { setTurnAllowed(it, bake, turn.from, turn.to, false); },
        [&](Project& it) { setTurnAllowed(it, bake, closed.from, closed.to, true); },
        [&](Project& it) {
            addPlace(it, {pos + Vec3{7, 7, 0}, awkward, "", true});
        },
        [&](Project& it) {
            changePlace(it, bake, place, {.pos = pos + Vec3{-7, 7, 0}, .name = awkward});
        },
        [&](Project& it) { deletePlace(it, bake, place); },
        [&](Project& it) { pinStop(it, bake, place, spot, true); },
        [&](Project& it) { disableStop(it, bake, place); },
        [&](Project& it) { releaseStop(it, bake, place); },
        [&](Project& it) { paintNoStopping(it, bake, edgeId, spot.alongM, spot.alongM + 25); },
        [&](Project& it) { eraseNoStopping(it, bake, edgeId, spot.alongM, spot.alongM + 10); },
        [&](Project& it) { addStand(it, bake, static_cast<StandKind>(random.below(2)), spot); },
        [&](Project& it) { ignoreProblem(it, bake, problem, awkward); },
        [&](Project& it) { reattachEdit(it, bake, problem.edit, pos.xy()); },
        [&](Project& it) { it.settings["rules.driveOn"] = random.fraction() < 0.5 ? "left" : "right"; },
        [&](Project& it) { it.settings["fare.perKm"] = std::to_string(random.below(3000)); },
        [&](Project& it) {
            if (const std::vector<Fix> fixes = fixesFor(bake, problem); !fixes.empty()) {
                fixes[random.below(fixes.size())].make(it);
            }
        },
    };
    try {
        Project changed = project;
        edits[random.below(edits.size())](changed);
        project = std::move(changed);
    } catch (const InputError&) {
        return;
    }
}

} // namespace kerbside::test
