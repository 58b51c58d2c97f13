#include "app/editor/canvas/highlight_layer.h"

#include "app/editor/canvas/symbols.h"
#include "core/base/units.h"

namespace kerbside::editor {
namespace {

/// Draws one subject in one colour.
struct Highlight {
    const Scene& scene;
    Mesh& mesh;
    Colour colour;
    /// Not merely hovered, so its surroundings are explained too.
    bool selected;

    Pen thin() const { return {colour, 0, 1}; }

    void ring(Vec2 centre, double radiusPx) const
    {
        constexpr int sides = 32;
        std::vector<Vec3> points;
        for (int corner = 0; corner <= sides; ++corner) {
            const Vec2 spoke = direction(2 * pi * corner / sides) * (radiusPx / scene.view.pxPerM);
            points.push_back(atHeight(centre + spoke, 0));
        }
        mesh.dot(centre, {colour.faded(0.16), 0, radiusPx});
        mesh.line(pathThrough(points), thin(), Ends::Flat);
    }

    void operator()(std::monostate /*nothing*/) const {}

    void operator()(PlaceId id) const
    {
        const Vec2 door = scene.town->level().places[id].pos.xy();
        const Verdict& verdict = scene.town->stops().verdicts[id];
        if (selected && verdict.refused) {
            const Vec3 kerb = verdict.refused->stop.kerb;
            mesh.dashes(pathThrough({atHeight(door, 0), kerb}), 1, 0.7, {style::error, 0, 0.8});
            drawCross(mesh, kerb.xy(), {style::error, 0, 4.5});
        }
        if (const std::optional<Stop>& stop = verdict.stop) {
            const CabSettings& cab = scene.town->bake->settings.cab;
            const Pose parked{stop->pos.xy(), stop->forward};
            if (selected) {
                drawCabOutline(mesh, parked, cab, {colour.faded(0.45), cab.lengthM / 2});
                drawChevron(mesh, parked, {style::white, cab.widthM / 4});
            }
            mesh.line(door, stop->kerb.xy(), thin());
            mesh.dot(stop->kerb.xy(), {colour, 0.35, 3});
        }
        ring(door, std::max(8.0, 0.8 * scene.view.pxPerM));
    }

    void operator()(StretchId id) const
    {
        const Path& centre = scene.town->graph().stretches[id].centre;
        mesh.line(centre, {colour.faded(selected ? 0.42 : 0.18), 0, 2, 1});
    }

    void operator()(JunctionId id) const
    {
        const Graph& graph = scene.town->graph();
        const Junction& junction = graph.junctions[id];
        ring(junction.pos.xy(), std::max(9.0, 1.5 * scene.view.pxPerM));
        if (!selected) {
            return;
        }
        for (const EdgeId edge : junction.in) {
            for (const TurnId turn : graph.edges[edge].exits) {
                const Path path = pathOf(graph.turns[turn].lane);
                mesh.line(path, thin());
                drawChevron(mesh, poseAlong(path, path.back().alongM), {colour, 0.5});
            }
        }
    }

    void operator()(ObstacleId id) const
    {
        const Obstacle& obstacle = scene.town->level().obstacles.at(id.index());
        ring(obstacle.pos.xy(), obstacle.radiusM * scene.view.pxPerM + 6);
    }

    void operator()(ProblemId id) const
    {
        const Problem& problem = scene.town->bake->problems.at(id.index());
        if (problem.place) {
            (*this)(problem.place);
        } else if (problem.pos) {
            ring(problem.pos->xy(), 16);
        }
    }

    void operator()(VehicleId id) const
    {
        if (!scene.fleet.cabs.contains(id)) {
            return;
        }
        if (selected && scene.fleet.watched == id && !scene.fleet.pathAhead.empty()) {
            const Path ahead = pathThrough(scene.fleet.pathAhead);
            mesh.line(simplified(ahead, 0.3 / scene.view.pxPerM), {colour, 0.15, 1.5});
            drawPin(mesh, ahead.back().pos.xy(), {colour, 0, 4});
        }
        const double reachM = scene.town->bake->settings.cab.lengthM * 0.7;
        ring(scene.fleet.cabs[id].pos.xy(), std::max(13.0, reachM * scene.view.pxPerM));
    }
};

} // namespace

void HighlightLayer::draw(const Scene& scene, Mesh& mesh) const
{
    if (scene.hovered != scene.selected) {
        std::visit(Highlight{scene, mesh, style::marking, false}, scene.hovered);
    }
    std::visit(Highlight{scene, mesh, scene.accent, true}, scene.selected);
}

} // namespace kerbside::editor
