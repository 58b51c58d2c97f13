// The map's symbols, each about two pen radii across.
#pragma once

#include "app/editor/drawing/mesh.h"
#include "core/project/settings.h"

namespace kerbside::editor {

void drawArrow(Mesh& mesh, Pose pose, const Pen& pen);
void drawChevron(Mesh& mesh, Pose pose, const Pen& pen);
void drawCross(Mesh& mesh, Vec2 centre, const Pen& pen);
/// A dot with a dark rim, which stands out on any road.
void drawPin(Mesh& mesh, Vec2 centre, const Pen& pen);
void drawUTurn(Mesh& mesh, Vec2 centre, const Pen& pen);
/// Each severity has a shape of its own as well as a colour.
void drawProblem(Mesh& mesh, Vec2 centre, Severity severity, double fromPxPerM);

/// At true size, but never too small to see.
Pen cabPen(const CabSettings& cab, Colour colour);
void drawCabOutline(Mesh& mesh, Pose pose, const CabSettings& cab, const Pen& pen);

} // namespace kerbside::editor
