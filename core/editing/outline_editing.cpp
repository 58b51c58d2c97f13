#include "core/editing/outline_editing.h"

#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/editing/road_drawing.h"
#include "core/level/rings.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"

namespace kerbside {
namespace {

/// To the millimetre, with no corner repeated.
std::vector<Vec2> tidiedRing(const std::vector<Vec2>& outline)
{
    constexpr double sameCornerM = 0.05;
    std::vector<Vec2> ring;
    for (const Vec2 corner : outline) {
        if (ring.empty() ||
            std::min(distance(ring.back(), corner), distance(ring.front(), corner)) > sameCornerM) {
            ring.push_back(tidied(atHeight(corner, 0)).xy());
        }
    }
    return ring;
}

} // namespace

std::string drawBuilding(Project& project, const Bake& bake, const std::vector<Vec2>& outline)
{
    return addBuilding(project, outline, snappedToRoads(bake, ringBox(outline).centre(), 0).z);
}

std::string addBuilding(Project& project, const std::vector<Vec2>& outline, double groundZ)
{
    DrawnBuilding building{{}, tidiedRing(outline), tidied({0, 0, groundZ}).z, usualBuildingHeightM};
    checkBuilding(building);
    building.id =
        freshId("building", "", atHeight(building.outline.front(), 0), [&project](const std::string& id) {
            return std::ranges::find(project.buildings, id, &DrawnBuilding::id) != project.buildings.end();
        });
    return project.buildings.emplace_back(std::move(building)).id;
}

void changeBuilding(Project& project, DrawnBuilding building)
{
    const auto found = std::ranges::find(project.buildings, building.id, &DrawnBuilding::id);
    if (found == project.buildings.end()) {
        throw InputError("only a building drawn in Kerbside can be changed");
    }
    building.outline = tidiedRing(building.outline);
    checkBuilding(building);
    *found = std::move(building);
}

void deleteBuilding(Project& project, const std::string& id)
{
    std::erase_if(project.buildings, [&id](const DrawnBuilding& building) { return building.id == id; });
}

void drawMapEdge(Project& project, const std::vector<Vec2>& outline)
{
    std::vector<Vec2> ring = tidiedRing(outline);
    if (!outline.empty()) {
        checkOutline(ring);
    }
    project.bounds = std::move(ring);
}

} // namespace kerbside
