#include "app/editor/workspaces/review/review_layer.h"

#include "app/editor/drawing/symbols.h"
#include "app/editor/workspaces/review/review_rows.h"
#include "app/editor/workspaces/review/review_workspace.h"

#include <set>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr Colour ghost = style::warning;
constexpr Colour belief = style::stop;

void drawIncidents(const SceneSnapshot& scene, Mesh& mesh, const std::vector<const Incident*>& incidents,
                   const std::optional<Whereabouts>& chosen)
{
    // Marks that would hide one another are drawn once, and none hides the chosen vehicle's trail.
    constexpr double clearM = 15;
    constexpr double cellPx = 5;
    const Box area = scene.view.area(cellPx);
    std::set<std::pair<double, double>> marked;
    std::vector<Vec2> spots;
    for (const Incident* incident : incidents) {
        const Vec2 spot = incident->pos.xy();
        if (chosen && incident->vehicle == chosen->sample.vehicle &&
            planDistance(incident->pos, chosen->sample.pos) < clearM) {
            continue;
        }
        const Vec2 cell = spot * (scene.view.pxPerM / cellPx);
        if (area.overlaps(Box::around(spot, 0)) &&
            marked.emplace(std::floor(cell.x), std::floor(cell.y)).second) {
            spots.push_back(spot);
        }
    }
    // A crowd of full-sized marks would hide the roads and the cabs.
    constexpr std::size_t mostFullSized = 30;
    for (const Vec2 spot : spots) {
        if (spots.size() <= mostFullSized) {
            drawProblem(mesh, spot, Severity::Error, 0);
        } else {
            mesh.dot(spot, {style::shadow, 0, 3.4});
            mesh.dot(spot, {style::error, 0, 2.4});
        }
    }
}

/// Each kind has a shape as well as a colour: a square, a diamond or a dot.
void drawJolts(const SceneSnapshot& scene, Mesh& mesh, std::span<const Jolt> jolts)
{
    const Box area = scene.view.area(8);
    for (const Jolt& jolt : jolts) {
        if (area.overlaps(Box::around(jolt.pos.xy(), 0))) {
            const Pen pen{joltColour(jolt.kind), 0.5, 4};
            const Pose pose{jolt.pos.xy(), jolt.kind == JoltKind::Lurch ? Vec2{1, 1}.unit() : Vec2{1, 0}};
            const double cornerRadius = jolt.kind == JoltKind::Bump ? 1 : 0.1;
            mesh.box(pose, {}, {1, 1}, cornerRadius, pen.outline(style::shadow, 1));
            mesh.box(pose, {}, {1, 1}, cornerRadius, pen);
        }
    }
}

/// Only an outline, so that it is never taken for a cab and hides nothing.
void drawHollowCab(Mesh& mesh, Pose pose, const CabSettings& size, Colour colour)
{
    const Pen pen = cabPen(size, colour).outline(colour, 0.5);
    drawCabOutline(mesh, pose, size, pen.coloured(colour.faded(0.22)));
    const double side = size.widthM / size.lengthM;
    const std::array<Vec2, 6> corners{
        {{-1, side}, {0.7, side}, {1, 0}, {0.7, -side}, {-1, -side}, {-1, side}}};
    for (std::size_t index = 1; index < corners.size(); ++index) {
        mesh.stroke(pose, corners.at(index - 1), corners.at(index), 0.025, pen);
    }
}

void drawTrail(const SceneSnapshot& scene, Mesh& mesh, const std::vector<Whereabouts>& trail)
{
    std::vector<Vec3> actual;
    std::vector<Vec3> believed;
    const auto extend = [&scene](std::vector<Vec3>& line, Vec3 point) {
        if (line.empty() || planDistance(line.back(), point) * scene.view.pxPerM > 1) {
            line.push_back(point);
        }
    };
    for (const Whereabouts& point : trail) {
        extend(actual, point.sample.pos);
        extend(believed, point.reading.believed);
    }
    if (believed.size() > 1) {
        const double pixelM = 1 / scene.view.pxPerM;
        mesh.dashes(pathThrough(believed), std::max(7 * pixelM, 0.5), std::max(4 * pixelM, 0.3),
                    {belief, 0, 1.3});
    }
    if (actual.size() > 1) {
        const Pen pen{style::white, 0, 1};
        mesh.line(pathThrough(actual), pen.outline(style::shadow.faded(0.6), 1));
        mesh.line(pathThrough(actual), pen);
    }
}

void drawChosen(const SceneSnapshot& scene, Mesh& mesh, const Whereabouts& now)
{
    const CabSettings& size = scene.town->bake->settings.cab;
    const Vec2 actual = now.sample.pos.xy();
    const Vec2 believed = now.reading.believed.xy();
    mesh.line(actual, believed, {belief, 0, 1});
    drawHollowCab(mesh, {believed, now.reading.forward}, size, belief);
}

} // namespace

void ReviewLayer::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const Reviewed& reviewed = m_workspace.reviewed();
    if (const EdgeId edge = m_workspace.lists()->edge(); edge && reviewed.first) {
        const Path lane = pathOf(reviewed.first->report.bake->graph->edges[edge].lane);
        mesh.line(lane, {style::white, 0.15, 1.5});
        drawChevron(mesh, poseAlong(lane, lane.back().alongM), {style::white, 1, 7});
    }
    const std::optional<Whereabouts> now = m_workspace.whereabouts();
    drawJolts(scene, mesh, m_workspace.jolts());
    drawIncidents(scene, mesh, m_workspace.lists()->listed(), now);
    if (reviewed.second) {
        const Box area = scene.view.area(40);
        for (const Sample& other : m_workspace.ghosts()) {
            if (area.overlaps(Box::around(other.pos.xy(), 0))) {
                drawHollowCab(mesh, {other.pos.xy(), direction(other.heading)},
                              reviewed.second->report.bake->settings.cab, ghost);
            }
        }
    }
    if (now) {
        drawTrail(scene, mesh, m_workspace.trail());
        drawChosen(scene, mesh, *now);
    }
}

} // namespace kerbside::editor
