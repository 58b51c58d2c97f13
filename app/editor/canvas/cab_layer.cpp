#include "app/editor/canvas/cab_layer.h"

#include "app/editor/canvas/symbols.h"

namespace kerbside::editor {
namespace {

/// Below this a cab's shape would be several streets long, so it becomes a dot.
constexpr double shapesFromPxPerM = 0.3;
constexpr double wheelsFromPxPerM = 8;

void drawFrontWheels(Mesh& mesh, const Sample& cab, const CabSettings& size)
{
    const Pose pose{cab.pos.xy(), direction(cab.heading)};
    const Vec2 tyre = direction(cab.steering) * 0.1;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 hub{size.wheelbaseM / size.lengthM, side * size.widthM / size.lengthM};
        mesh.stroke(pose, hub - tyre, hub + tyre, 0.06,
                    cabPen(size, style::shadow).outline(style::shadow, 1.4));
    }
}

} // namespace

void CabLayer::draw(const Scene& scene, Mesh& mesh) const
{
    const CabSettings& size = scene.town->bake->settings.cab;
    const Box area = scene.view.area(16).grown(size.lengthM);
    const double halfWidth = size.widthM / size.lengthM;
    for (const Sample& cab : scene.fleet.cabs) {
        const Pose pose{cab.pos.xy(), direction(cab.heading)};
        if (!area.overlaps(Box::around(pose.pos, 0))) {
            continue;
        }
        if (scene.view.pxPerM < shapesFromPxPerM) {
            drawPin(mesh, pose.pos, {style::cab(cab.state), 0, 3.5});
            continue;
        }
        if (scene.view.pxPerM >= wheelsFromPxPerM) {
            drawFrontWheels(mesh, cab, size);
        }
        const Pen body = cabPen(size, style::cab(cab.state));
        const Pen glass = body.coloured(body.colour.towards(style::shadow, 0.72));
        drawCabOutline(mesh, pose, size, body.outline(style::shadow, 1.4));
        drawCabOutline(mesh, pose, size, body);
        mesh.box(pose, {0.33, 0}, {0.14, halfWidth * 0.8}, 0.07, glass);
        if (scene.view.pxPerM * size.lengthM > 2 * body.leastPx) {
            mesh.box(pose, {-0.62, 0}, {0.08, halfWidth * 0.72}, 0.05, glass);
        }
    }
}

} // namespace kerbside::editor
