#include "app/editor/tools/road_handles.h"

#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "core/edits/drawn_roads.h"
#include "core/project/edit_list.h"
#include "core/roads/centreline.h"

namespace kerbside::editor {
namespace {

TracedRoad traced(const DrawnRoad& road)
{
    return traceRoad(roadOf({.points = road.points, .shape = road.shape}, Side::Left), 0);
}

/// One for each span. A roundabout has none.
std::vector<Vec3> middlesOf(const DrawnRoad& road)
{
    const TracedRoad line = road.shape == RoadShape::Roundabout ? TracedRoad() : traced(road);
    std::vector<Vec3> middles;
    for (std::size_t index = 1; line.usable() && index < line.pointsM.size(); ++index) {
        middles.push_back(line.line.at(mix(line.pointsM[index - 1], line.pointsM[index], 0.5)).pos);
    }
    return middles;
}

} // namespace

void RoadHandle::moveTo(Vec3 spot)
{
    std::vector<Vec3>& points = road.points;
    if (road.shape != RoadShape::Roundabout) {
        points.at(index) = spot;
    } else if (index == 0) {
        points = {spot, points.back() + spot - points.front()};
    } else {
        points.back() = atHeight(spot.xy(), points.front().z);
    }
}

Edits drawnRoadsOf(const Project& project, const Town& town)
{
    Edits roads = editsOf<DrawnRoad>(project.edits);
    const Edits asBaked = editsOf<DrawnRoad>(town.project.edits);
    const Edits followed = editsOf<DrawnRoad>(town.bake->edits);
    for (std::size_t index = 0; index < std::min({roads.size(), asBaked.size(), followed.size()}); ++index) {
        if (roads[index] == asBaked[index]) {
            roads[index] = followed[index];
        }
    }
    return roads;
}

std::optional<RoadHandle> roadHandleAt(const Edits& roads, Vec2 spot, double reachM)
{
    std::optional<RoadHandle> nearest;
    // A point comes before a middle. Where two roads share an end, the later is taken, as it follows the
    // earlier.
    const auto isNearest = [&](Vec3 pos, bool isNew) {
        const double awayM = distance(pos.xy(), spot);
        return awayM <= reachM &&
               (!nearest ||
                std::pair(isNew, awayM) <= std::pair(nearest->isNew, distance(nearest->pos().xy(), spot)));
    };
    for (const Edit& edit : roads) {
        const auto& road = std::get<DrawnRoad>(edit.what);
        const std::vector<Vec3> middles = middlesOf(road);
        for (std::size_t span = 0; span < middles.size(); ++span) {
            if (isNearest(middles[span], true)) {
                nearest = RoadHandle{edit.id, road, span + 1, true};
                nearest->road.points.insert(
                    nearest->road.points.begin() + static_cast<std::ptrdiff_t>(span + 1), middles[span]);
            }
        }
        for (std::size_t index = 0; index < road.points.size(); ++index) {
            if (isNearest(road.points[index], false)) {
                nearest = RoadHandle{edit.id, road, index};
            }
        }
    }
    return nearest;
}

void drawSketch(Mesh& mesh, const DrawnRoad& road, double widthM, Colour colour)
{
    if (const TracedRoad line = road.points.size() > 1 ? traced(road) : TracedRoad(); line.usable()) {
        mesh.line(line.line.points, {colour.faded(0.2), widthM / 2});
        mesh.line(line.line.points, {colour, 0, 0.8});
    }
    for (const Vec3& point : road.points) {
        drawPin(mesh, point.xy(), {colour, 0, 4});
    }
}

void drawHandles(Mesh& mesh, const DrawnRoad& road, bool middles)
{
    for (const Vec3 middle : middles ? middlesOf(road) : std::vector<Vec3>()) {
        mesh.dot(middle.xy(), {style::drawn, 0, 3.5});
        mesh.dot(middle.xy(), {style::ground, 0, 2.3});
    }
    for (const Vec3& point : road.points) {
        drawPin(mesh, point.xy(), {style::drawn, 0, 3.5});
    }
}

} // namespace kerbside::editor
