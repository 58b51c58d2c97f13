// The symbols of junction control and of buses, which the map and the tools draw alike.
#pragma once

#include "app/editor/drawing/mesh.h"

namespace kerbside::editor {

/// A badge about two pen radii across. Each control has a shape of its own.
void drawControl(Mesh& mesh, Vec2 centre, Control control, const Pen& pen);

/// The arrow painted in a lane, about two pen radii long. `angle` is that of its turn, left positive.
void drawLaneArrow(Mesh& mesh, Pose pose, double angle, const Pen& pen);

void drawBusStop(Mesh& mesh, Vec2 centre, const Pen& pen);

} // namespace kerbside::editor
