#include "app/editor/drawing/symbols.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr Vec2 east{1, 0};

} // namespace

void drawArrow(Mesh& mesh, Pose pose, const Pen& pen)
{
    for (const Vec2 tail : {Vec2{-1, 0}, Vec2{0.4, 0.45}, Vec2{0.4, -0.45}}) {
        mesh.stroke(pose, tail, {1, 0}, 0.11, pen);
    }
}

void drawChevron(Mesh& mesh, Pose pose, const Pen& pen)
{
    for (const Vec2 tail : {Vec2{-0.6, 0.8}, Vec2{-0.6, -0.8}}) {
        mesh.stroke(pose, tail, {0.6, 0}, 0.2, pen);
    }
}

void drawCross(Mesh& mesh, Vec2 centre, const Pen& pen)
{
    for (const Vec2 corner : {Vec2{0.8, 0.8}, Vec2{0.8, -0.8}}) {
        mesh.stroke({centre, east}, -corner, corner, 0.26, pen);
    }
}

void drawPin(Mesh& mesh, Vec2 centre, const Pen& pen)
{
    mesh.dot(centre, pen.outline(style::shadow, 1.5));
    mesh.dot(centre, pen);
}

void drawUTurn(Mesh& mesh, Vec2 centre, const Pen& pen)
{
    mesh.dot(centre, pen);
    mesh.dot(centre, pen.outline(style::ground, -1));
    constexpr std::array<Vec2, 6> bend{
        {{-0.3, -0.45}, {-0.3, 0.25}, {-0.13, 0.47}, {0.13, 0.47}, {0.3, 0.25}, {0.3, -0.45}}};
    for (std::size_t index = 1; index < bend.size(); ++index) {
        mesh.stroke({centre, east}, bend.at(index - 1), bend.at(index), 0.09, pen);
    }
    for (const Vec2 barb : {Vec2{0.08, -0.2}, Vec2{0.52, -0.2}}) {
        mesh.stroke({centre, east}, barb, bend.back(), 0.09, pen);
    }
}

void drawProblem(Mesh& mesh, Vec2 centre, Severity severity, double fromPxPerM)
{
    const Pen pen{style::severity(severity), 0, severity == Severity::Note ? 5.5 : 7.5, 0, fromPxPerM};
    if (severity == Severity::Warning) {
        const Pose diamond{centre, Vec2{1, 1}.unit()};
        mesh.box(diamond, {}, {0.85, 0.85}, 0.2, pen.outline(style::shadow, 1.5));
        mesh.box(diamond, {}, {0.85, 0.85}, 0.2, pen);
    } else {
        drawPin(mesh, centre, pen);
    }
    // An exclamation mark, which upside down is a note's "i".
    const Pose upright{centre, severity == Severity::Note ? -east : east};
    mesh.stroke(upright, {0, 0.48}, {0, -0.05}, 0.13, pen.coloured(style::shadow));
    mesh.stroke(upright, {0, -0.46}, {0, -0.48}, 0.14, pen.coloured(style::shadow));
}

Pen cabPen(const CabSettings& cab, Colour colour)
{
    constexpr double leastHalfLengthPx = 7.5;
    return {colour, cab.lengthM / 2, leastHalfLengthPx};
}

void drawCabOutline(Mesh& mesh, Pose pose, const CabSettings& cab, const Pen& pen)
{
    const double halfWidth = cab.widthM / cab.lengthM;
    mesh.box(pose, {}, {1, halfWidth}, std::min(halfWidth, 1.0) * 0.5, pen);
}

} // namespace kerbside::editor
