#include "app/editor/tools/outline_tools.h"

#include "app/editor/base/path.h"
#include "core/editing/outline_editing.h"
#include "core/level/rings.h"

#include <algorithm>

namespace kerbside::editor {

ToolLabel BuildingTool::label() const
{
    return {QObject::tr("Draw buildings"), "building", "B"};
}

std::vector<OutlineTool::Outline> BuildingTool::outlinesIn(const Box& area) const
{
    std::vector<Outline> found;
    for (const DrawnBuilding& building : project().buildings) {
        if (ringBox(building.outline).overlaps(area)) {
            found.push_back({building.id, building.outline});
        }
    }
    return found;
}

Vec2 BuildingTool::axisAt(Vec2 spot) const
{
    double nearestM = town().bake->settings.stops.maxWalkM;
    std::vector<std::size_t> nearby;
    town().stretches.search(Box::around(spot, nearestM), nearby);
    Vec2 axis{1, 0};
    for (const std::size_t index : nearby) {
        const Path& centre = town().graph().stretches[StretchId(index)].centre;
        const Pose beside = poseAlong(centre, nearestOn(centre, spot).alongM);
        if (distance(beside.pos, spot) < nearestM) {
            nearestM = distance(beside.pos, spot);
            axis = beside.forward;
        }
    }
    return axis;
}

bool BuildingTool::keep(const Outline& outline)
{
    if (outline.id.empty()) {
        return apply(QObject::tr("Draw a building"), [&](Project& project, const Bake& bake) {
            selection().selectOnArrival(drawBuilding(project, bake, outline.corners));
        });
    }
    return apply(
        QObject::tr("Move or reshape a building"), [&outline](Project& project, const Bake& /*bake*/) {
            const auto found = std::ranges::find(project.buildings, outline.id, &DrawnBuilding::id);
            if (found != project.buildings.end()) {
                changeBuilding(project, {found->id, outline.corners, found->groundZ, found->heightM});
            }
        });
}

ToolLabel ZoneTool::label() const
{
    return {QObject::tr("Draw fare zones"), "zone", "Z"};
}

std::vector<OutlineTool::Outline> ZoneTool::outlinesIn(const Box& /*area*/) const
{
    std::vector<Outline> found;
    found.reserve(project().zones.size());
    for (const DrawnZone& zone : project().zones) {
        found.push_back({zone.id, zone.outline});
    }
    return found;
}

bool ZoneTool::keep(const Outline& outline)
{
    if (outline.id.empty()) {
        return apply(QObject::tr("Draw a fare zone"),
                     [&](Project& project, const Bake& bake) { drawZone(project, bake, outline.corners); });
    }
    return apply(QObject::tr("Reshape a fare zone"), [&outline](Project& project, const Bake& /*bake*/) {
        const auto found = std::ranges::find(project.zones, outline.id, &DrawnZone::id);
        if (found != project.zones.end()) {
            changeZone(project, {found->id, found->name, outline.corners, found->surcharge});
        }
    });
}

ToolLabel MapEdgeTool::label() const
{
    return {QObject::tr("Draw the edge of the map"), "map-edge", "E"};
}

std::vector<OutlineTool::Outline> MapEdgeTool::outlinesIn(const Box& /*area*/) const
{
    const std::vector<Vec2>& bounds = project().bounds.empty() ? town().graph().bounds : project().bounds;
    return bounds.empty() ? std::vector<Outline>() : std::vector<Outline>{{"edge", bounds}};
}

bool MapEdgeTool::keep(const Outline& outline)
{
    return apply(QObject::tr("Draw the edge of the map"), [&outline](Project& project, const Bake& /*bake*/) {
        drawMapEdge(project, outline.corners);
    });
}

} // namespace kerbside::editor
