#include "app/editor/layers/cab_layer.h"

#include "app/editor/drawing/symbols.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// Below this a cab's shape would be several streets long, so it becomes a dot.
constexpr double shapesFromPxPerM = 0.3;
/// Other traffic stays dots for longer, or it would hide the streets and the firm's vehicles.
constexpr double carShapesFromPxPerM = 1.5;
constexpr double aimFromPxPerM = 3;
constexpr double wheelsFromPxPerM = 6;

/// Over the body, and pale at the rim, so that they show against it and against the road.
void drawFrontWheels(Mesh& mesh, const Sample& cab, const CabSettings& size)
{
    const Pose pose{cab.pos.xy(), direction(cab.heading)};
    const Vec2 tyre = direction(cab.steering) * 0.14;
    const Pen rubber = cabPen(size, style::shadow);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 hub{size.wheelbaseM / size.lengthM, side * size.widthM / size.lengthM};
        mesh.stroke(pose, hub - tyre, hub + tyre, 0.06, rubber.outline(style::marking, 0.8));
        mesh.stroke(pose, hub - tyre, hub + tyre, 0.06, rubber);
    }
}

/// Each role has a shape of its own as well as a colour.
void drawBody(Mesh& mesh, Pose pose, const CabSettings& size, VehicleRole role, const Pen& body)
{
    const double halfWidth = size.widthM / size.lengthM;
    const Pen glass = body.coloured(body.colour.towards(style::shadow, 0.72));
    if (role == VehicleRole::Bus) {
        mesh.box(pose, {}, {1, halfWidth}, 0.06, body.outline(style::shadow, 1.4));
        mesh.box(pose, {}, {1, halfWidth}, 0.06, body);
        mesh.box(pose, {0.8, 0}, {0.08, halfWidth * 0.85}, 0.03, glass);
        mesh.box(pose, {-0.15, 0}, {0.65, halfWidth * 0.35}, 0.05, body.coloured(style::white));
        return;
    }
    drawCabOutline(mesh, pose, size,
                   body.outline(role == VehicleRole::Patrol ? style::white : style::shadow, 1.4));
    drawCabOutline(mesh, pose, size, body);
    mesh.box(pose, {0.33, 0}, {0.14, halfWidth * 0.8}, 0.07, glass);
    mesh.box(pose, {-0.62, 0}, {0.08, halfWidth * 0.72}, 0.05, glass);
    if (role == VehicleRole::Patrol) {
        mesh.box(pose, {-0.2, 0}, {0.11, halfWidth}, 0.04, body.coloured(style::white));
    }
}

/// It narrows to nothing at its old end.
void drawTrail(Mesh& mesh, const View& view, const std::vector<Vec3>& points, Colour colour)
{
    constexpr double widthPx = 3.5;
    Path path = pathThrough(points);
    const double lengthM = path.back().alongM;
    if (lengthM * view.pxPerM < 4) {
        return;
    }
    for (CentrePoint& point : path) {
        point.widthM = point.alongM / lengthM * widthPx / view.pxPerM;
    }
    mesh.line(simplified(path, 0.3 / view.pxPerM), {colour.faded(0.55), 0, 0.2}, Ends::Flat);
}

/// Whether a road passes over any part of a cab. From far away cabs are dots, and all lie on top.
bool isUnderBridge(const SceneSnapshot& scene, const Sample& cab)
{
    constexpr double headroomM = 2.5;
    if (scene.view.pxPerM < shapesFromPxPerM) {
        return false;
    }
    const double reachM = scene.town->sizeOf(cab.type).lengthM / 2;
    std::vector<std::size_t> nearby;
    scene.town->stretches.search(Box::around(cab.pos.xy(), reachM), nearby);
    return std::ranges::any_of(nearby, [&](std::size_t index) {
        const Path& centre = scene.town->graph().stretches[StretchId(index)].centre;
        const auto isAbove = [&cab](const CentrePoint& point) {
            return point.pos.z >= cab.pos.z + headroomM;
        };
        if (std::ranges::none_of(centre, isAbove)) {
            return false;
        }
        const CentrePoint deck = nearestOn(centre, cab.pos.xy());
        return isAbove(deck) && planDistance(deck.pos, cab.pos) < deck.widthM / 2 + reachM;
    });
}

void drawCab(const SceneSnapshot& scene, const Sample& cab, Mesh& mesh)
{
    const CabSettings& size = scene.town->sizeOf(cab.type);
    const VehicleRole role = scene.fleet.roleOf(cab.vehicle);
    const Colour colour = style::vehicle(role, cab.state);
    if (scene.view.pxPerM < (role == VehicleRole::Car ? carShapesFromPxPerM : shapesFromPxPerM)) {
        drawPin(mesh, cab.pos.xy(), {colour, 0, role == VehicleRole::Car ? 2.2 : 3.5});
        return;
    }
    drawBody(mesh, {cab.pos.xy(), direction(cab.heading)}, size, role, cabPen(size, colour));
    if (scene.view.pxPerM >= wheelsFromPxPerM) {
        drawFrontWheels(mesh, cab, size);
    }
}

Box areaInView(const SceneSnapshot& scene)
{
    return scene.view.area(16).grown(scene.town->bake->settings.cab.lengthM);
}

} // namespace

void CabsUnderBridges::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const Box area = areaInView(scene);
    for (const Sample& cab : scene.fleet.cabs) {
        if (area.overlaps(Box::around(cab.pos.xy(), 0)) && isUnderBridge(scene, cab)) {
            drawCab(scene, cab, mesh);
        }
    }
}

void CabLayer::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const FleetFrame& fleet = scene.fleet;
    const Box area = areaInView(scene);
    const auto inView = [&area](Vec3 pos) { return area.overlaps(Box::around(pos.xy(), 0)); };
    for (const auto& [id, trail] : fleet.trails) {
        if (trail.size() > 1 && std::ranges::any_of(trail, inView)) {
            drawTrail(mesh, scene.view, trail, style::vehicle(fleet.roleOf(id), fleet.find(id)->state));
        }
    }
    for (const Sample& cab : fleet.cabs) {
        if (!inView(cab.pos)) {
            continue;
        }
        if (isUnderBridge(scene, cab)) {
            const Colour colour = style::vehicle(fleet.roleOf(cab.vehicle), cab.state);
            const CabSettings& size = scene.town->sizeOf(cab.type);
            mesh.box({cab.pos.xy(), direction(cab.heading)}, {}, {1, size.widthM / size.lengthM}, 0.2,
                     cabPen(size, colour.faded(0.18)));
        } else {
            drawCab(scene, cab, mesh);
        }
    }
    const Sample* watched = fleet.find(fleet.watched);
    if (watched != nullptr && fleet.limitMps > 0 && scene.view.pxPerM >= aimFromPxPerM) {
        mesh.line(watched->pos.xy(), fleet.aim.xy(), {style::white, 0, 0.7});
        drawPin(mesh, fleet.aim.xy(), {style::white, 0, 3});
    }
}

} // namespace kerbside::editor
