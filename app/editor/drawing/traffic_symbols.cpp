#include "app/editor/drawing/traffic_symbols.h"

#include "app/editor/drawing/symbols.h"
#include "core/base/units.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr Vec2 east{1, 0};

void drawSignalHead(Mesh& mesh, Pose upright, const Pen& pen)
{
    mesh.box(upright, {}, {0.48, 1.1}, 0.3, pen.outline(style::marking, 1));
    mesh.box(upright, {}, {0.48, 1.1}, 0.3, pen.coloured(style::shadow));
    for (const auto& [light, y] : {std::pair(Light::Red, 0.66), {Light::Amber, 0.0}, {Light::Green, -0.66}}) {
        mesh.box(upright, {0, y}, {0.27, 0.27}, 0.27, pen.coloured(style::light(light)));
    }
}

void drawPolygon(Mesh& mesh, Pose upright, int sides, double firstAngle, double halfWidth, const Pen& pen)
{
    const auto corner = [&](int index) {
        return direction(firstAngle + 2 * pi * index / sides) * (1 - halfWidth);
    };
    for (int side = 0; side < sides; ++side) {
        mesh.stroke(upright, corner(side), corner(side + 1), halfWidth, pen);
    }
}

} // namespace

void drawControl(Mesh& mesh, Vec2 centre, Control control, const Pen& pen)
{
    const Pose upright{centre, east};
    const Pen white = pen.coloured(style::white);
    const Pen red = pen.coloured(style::light(Light::Red));
    switch (control) {
    case Control::Signals:
        drawSignalHead(mesh, upright, pen);
        return;
    case Control::GiveWay:
        mesh.box(upright, {}, {0.4, 0.4}, 0.4, white);
        drawPolygon(mesh, upright, 3, -pi / 2, 0.14, red.outline(style::white, 0.6));
        drawPolygon(mesh, upright, 3, -pi / 2, 0.14, red);
        return;
    case Control::AllStop:
        drawPolygon(mesh, upright, 8, pi / 8, 0.1, white.outline(style::white, 0.6));
        mesh.box(upright, {}, {0.84, 0.84}, 0.6, red);
        mesh.stroke(upright, {-0.45, 0}, {0.45, 0}, 0.13, white);
        return;
    case Control::Roundabout:
        drawPin(mesh, centre, pen.coloured({0x2f74d0}));
        mesh.box(upright, {}, {0.62, 0.62}, 0.62, white);
        mesh.box(upright, {}, {0.36, 0.36}, 0.36, pen.coloured({0x2f74d0}));
        return;
    case Control::Uncontrolled:
        drawPin(mesh, centre, pen.coloured(style::note));
        mesh.stroke(upright, {-0.55, 0}, {0.55, 0}, 0.12, pen.coloured(style::shadow));
        mesh.stroke(upright, {0, -0.55}, {0, 0.55}, 0.12, pen.coloured(style::shadow));
    }
}

void drawLaneArrow(Mesh& mesh, Pose pose, double angle, const Pen& pen)
{
    constexpr double halfWidth = 0.06;
    const bool isAhead = std::abs(angle) < fromDegrees(25);
    const Vec2 out = isAhead ? east : direction(std::clamp(angle, fromDegrees(-65), fromDegrees(65)));
    const Vec2 tip = isAhead ? east : out * 0.62;
    mesh.stroke(pose, {-1, 0}, {}, halfWidth, pen);
    mesh.stroke(pose, {}, tip, halfWidth, pen);
    for (const double barb : {-0.17, 0.17}) {
        mesh.stroke(pose, tip - out * 0.3 + out.left() * barb, tip, halfWidth, pen);
    }
}

void drawBusStop(Mesh& mesh, Vec2 centre, const Pen& pen)
{
    const Pose upright{centre, east};
    mesh.box(upright, {}, {1, 1}, 0.35, pen.outline(style::shadow, 1.2));
    mesh.box(upright, {}, {1, 1}, 0.35, pen);
    mesh.box(upright, {0, 0.22}, {0.58, 0.34}, 0.1, pen.coloured(style::shadow));
    for (const double x : {-0.4, 0.4}) {
        mesh.box(upright, {x, -0.5}, {0.17, 0.17}, 0.17, pen.coloured(style::shadow));
    }
}

} // namespace kerbside::editor
