#include "app/editor/layers/highlight_layer.h"

#include "app/editor/document/survivors.h"
#include "app/editor/document/weighed_kerbs.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/layers/bus_artist.h"
#include "app/editor/scene/selection.h"
#include "core/runtime/network/lane_id.h"
#include "core/vehicles/services.h"

namespace kerbside::editor {
namespace {

/// Draws one subject in one colour.
struct Highlight {
    const Town& town;
    const SceneSnapshot& scene;
    Mesh& mesh;
    Colour colour;
    /// Not merely hovered, so its surroundings are explained too.
    bool selected;

    Pen thin() const { return {colour, 0, 1}; }

    void ring(Vec2 centre, double radiusPx) const
    {
        mesh.dot(centre, {colour.faded(0.16), 0, radiusPx});
        drawRing(mesh, centre, radiusPx / scene.view.pxPerM, thin());
    }

    void operator()(std::monostate /*nothing*/) const {}

    void drawLosers(PlaceId id, Vec2 door) const
    {
        for (const WeighedKerb& weighed : weighedKerbs(town, id)) {
            const Vec3 kerb = weighed.kerb.stop.kerb;
            if (weighed.won) {
                continue;
            }
            mesh.dashes(pathThrough({atHeight(door, 0), kerb}), 1, 0.7, {weighed.colour.faded(0.7), 0, 0.6});
            if (weighed.kerb.refusal == Refusal::None) {
                drawPin(mesh, kerb.xy(), {weighed.colour, 0, 3});
            } else {
                drawCross(mesh, kerb.xy(), {weighed.colour, 0, 4.5});
            }
        }
    }

    void operator()(PlaceId id) const
    {
        const Vec2 door = town.level().places[id].pos.xy();
        if (selected) {
            drawLosers(id, door);
        }
        if (const std::optional<Stop>& stop = town.stops().verdicts[id].stop) {
            if (selected) {
                drawParkedCab(mesh, *stop, town.bake->settings.cab, colour);
            }
            mesh.line(pathOfWalk(town.level().places[id].pos, town.stops().verdicts[id].walkVia, stop->kerb),
                      thin());
            const bool pinned = town.stops().verdicts[id].pinned;
            pinned ? drawPinned(mesh, *stop, colour) : mesh.dot(stop->kerb.xy(), {colour, 0.35, 3});
        }
        ring(door, std::max(8.0, 0.8 * scene.view.pxPerM));
    }

    void operator()(StandId id) const
    {
        ring(town.stops().stands.at(id.index()).stop.pos.xy(), std::max(13.0, 1.3 * scene.view.pxPerM));
    }

    void operator()(ShutRoadId id) const
    {
        mesh.line(town.graph().shutRoads.at(id.index()).centre,
                  {colour.faded(selected ? 0.42 : 0.18), 0, 2, 1});
    }

    void operator()(StretchId id) const
    {
        const Path& centre = town.graph().stretches[id].centre;
        mesh.line(centre, {colour.faded(selected ? 0.42 : 0.18), 0, 2, 1});
    }

    void operator()(JunctionId id) const
    {
        const Graph& graph = town.graph();
        const Junction& junction = graph.junctions[id];
        ring(junction.pos.xy(), std::max(9.0, 1.5 * scene.view.pxPerM));
        if (!selected) {
            return;
        }
        for (const EdgeId edge : junction.in) {
            for (const TurnId turn : graph.edges[edge].exits) {
                Lanes(graph).forEachWayThrough(turn, [&](const LaneTurn& way) {
                    const Path path = pathOf(Lanes(graph)[way.lane]);
                    mesh.line(path, thin());
                    drawChevron(mesh, poseAlong(path, path.back().alongM), {colour, 0.5});
                });
            }
        }
    }

    void operator()(ObstacleId id) const
    {
        const Obstacle& obstacle = town.level().obstacles.at(id.index());
        ring(obstacle.pos.xy(), obstacle.radiusM * scene.view.pxPerM + 6);
    }

    void operator()(ProblemId id) const
    {
        const Problem& problem = town.bake->problems.at(id.index());
        for (const EdgeId edge : problem.edges) {
            mesh.line(town.graph().stretches[town.graph().edges[edge].stretch].centre,
                      {colour.faded(0.16), 0, 2, 1}, Ends::Flat);
        }
        if (problem.place) {
            (*this)(problem.place);
        } else if (problem.pos) {
            ring(problem.pos->xy(), 16);
        }
        if (problem.causeAt) {
            drawCause(problem.causeAt->front().xy(), problem.causeAt->back().xy());
        }
    }

    void drawCause(Vec2 from, Vec2 to) const
    {
        drawRing(mesh, from, 11 / scene.view.pxPerM, {style::error, 0, 1.2});
        mesh.line(from, to, {style::error, 0, 1.2});
        for (const Vec2 end : {from, to}) {
            drawPin(mesh, end, {style::error, 0, 3.5});
        }
    }

    void operator()(BuildingId id) const { mesh.ring(town.project.buildings.at(id.index()).outline, thin()); }

    void operator()(BusLineId id) const
    {
        const BusLine& line = town.busLines()[id.index()];
        for (const Path& path : pathsOf(town.graph(), line)) {
            mesh.line(simplified(path, 0.3 / scene.view.pxPerM),
                      {colour.faded(selected ? 0.7 : 0.3), 0.3, 2});
        }
        for (const BusCall& call : line.calls) {
            if (call.stop) {
                ring(call.stop->kerb.xy(), std::max(11.0, 1.2 * scene.view.pxPerM));
            }
        }
    }

    void operator()(VehicleId id) const
    {
        const Sample* vehicle = scene.fleet.find(id);
        if (vehicle == nullptr) {
            return;
        }
        if (selected && scene.fleet.watched == id && !scene.fleet.pathAhead.empty()) {
            const Path ahead = pathThrough(scene.fleet.pathAhead);
            mesh.line(simplified(ahead, 0.3 / scene.view.pxPerM), {colour, 0.15, 1.5});
            drawPin(mesh, ahead.back().pos.xy(), {colour, 0, 4});
        }
        const double reachM = town.sizeOf(vehicle->type).lengthM * 0.7;
        ring(vehicle->pos.xy(), std::max(13.0, reachM * scene.view.pxPerM));
    }
};

} // namespace

void drawBriefly(const Town& town, const std::vector<Subject>& subjects, const SceneSnapshot& scene,
                 Mesh& mesh)
{
    // There may be a whole town of them, drawn for every frame.
    const Box area = scene.view.area(10);
    for (const Subject& subject : subjects) {
        if (const auto* place = std::get_if<PlaceId>(&subject)) {
            const Vec2 door = town.level().places[*place].pos.xy();
            if (area.overlaps(Box::around(door, 0))) {
                mesh.dot(door, {scene.accent.faded(0.3), 0.9, 7});
                mesh.dot(door, {scene.accent, 0.45, 3});
            }
        } else if (const auto piece = roadPieceOf(town, subject)) {
            if (area.overlaps(boundsOf(*piece->centre))) {
                mesh.line(*piece->centre, {scene.accent.faded(0.42), 0, 2, 1}, Ends::Flat);
            }
        } else if (const auto* problem = std::get_if<ProblemId>(&subject)) {
            const std::optional<Vec3>& pos = town.bake->problems.at(problem->index()).pos;
            if (pos && area.overlaps(Box::around(pos->xy(), 0))) {
                mesh.dot(pos->xy(), {scene.accent.faded(0.35), 0, 11});
            }
        } else {
            std::visit(Highlight{town, scene, mesh, scene.accent, false}, subject);
        }
    }
}

void HighlightLayer::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (!scene.selection.holds(scene.selection.hovered())) {
        std::visit(Highlight{*scene.town, scene, mesh, style::marking, false}, scene.selection.hovered());
    }
    if (scene.selection.all().size() > 1) {
        drawBriefly(*scene.town, scene.selection.all(), scene, mesh);
    } else {
        std::visit(Highlight{*scene.town, scene, mesh, scene.accent, true}, scene.selection.selected());
    }
}

} // namespace kerbside::editor
