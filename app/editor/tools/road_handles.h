// The points by which a drawn road is reshaped.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/drawing/mesh.h"

#include <string>

namespace kerbside::editor {

/// A point of a drawn road, or the middle of a span, which becomes a point when it is dragged.
struct RoadHandle {
    std::string id;
    /// It has the middle among its points.
    DrawnRoad road;
    std::size_t index = 0;
    bool isNew = false;

    Vec3 pos() const { return road.points.at(index); }
    /// A roundabout's centre takes its ring along.
    void moveTo(Vec3 spot);
};

/// The project's drawn roads, with their ends where the town has them. The project may be ahead of the town.
Edits drawnRoadsOf(const Project& project, const Town& town);
std::optional<RoadHandle> roadHandleAt(const Edits& roads, Vec2 spot, double reachM);

/// Its line and its points, on a faint band of this width.
void drawSketch(Mesh& mesh, const DrawnRoad& road, double widthM, Colour colour);
/// Its points as filled dots, and with `middles` the middles of its spans as hollow ones.
void drawHandles(Mesh& mesh, const DrawnRoad& road, bool middles);

} // namespace kerbside::editor
