#include "core/editing/outline_editing.h"

#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/editing/road_drawing.h"
#include "core/level/rings.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"

#include <algorithm>
#include <limits>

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

std::string drawZone(Project& project, const Bake& bake, const std::vector<Vec2>& outline)
{
    DrawnZone zone{.outline = tidiedRing(outline)};
    checkOutline(zone.outline);
    const auto isFree = [&project](const std::string& name) {
        return !trimmed(name).empty() && name.size() <= mostZoneNameBytes &&
               std::ranges::count(project.zones, name, &DrawnZone::name) == 0;
    };
    double nearestM = std::numeric_limits<double>::max();
    for (const Place& place : bake.level->places) {
        const double awayM = distance(place.pos.xy(), ringBox(zone.outline).centre());
        if (place.landmark && awayM < nearestM && isFree(place.name) &&
            ringContains(zone.outline, place.pos.xy())) {
            nearestM = awayM;
            zone.name = place.name;
        }
    }
    for (std::size_t number = 1; !isFree(zone.name); ++number) {
        zone.name = "Zone " + std::to_string(number);
    }
    zone.id = freshId("zone", "", atHeight(zone.outline.front(), 0), [&project](const std::string& id) {
        return std::ranges::count(project.zones, id, &DrawnZone::id) > 0;
    });
    return project.zones.emplace_back(std::move(zone)).id;
}

void changeZone(Project& project, DrawnZone zone)
{
    const auto found = std::ranges::find(project.zones, zone.id, &DrawnZone::id);
    if (found == project.zones.end()) {
        throw InputError("that zone has been deleted");
    }
    zone.outline = tidiedRing(zone.outline);
    checkZone(zone);
    *found = std::move(zone);
}

void deleteZone(Project& project, const std::string& id)
{
    std::erase_if(project.zones, [&id](const DrawnZone& zone) { return zone.id == id; });
    std::erase_if(project.fixedFares,
                  [&id](const FixedFareEdit& fixed) { return fixed.one == id || fixed.other == id; });
}

void setFixedFare(Project& project, FixedFareEdit fixed)
{
    checkFixedFare(fixed);
    std::vector<FixedFareEdit>& all = project.fixedFares;
    if (std::ranges::any_of(all, [&fixed](const FixedFareEdit& other) {
            return other.id != fixed.id &&
                   std::minmax(other.one, other.other) == std::minmax(fixed.one, fixed.other);
        })) {
        throw InputError("those zones already have a fixed fare");
    }
    if (const auto found = std::ranges::find(all, fixed.id, &FixedFareEdit::id); found != all.end()) {
        *found = std::move(fixed);
        return;
    }
    fixed.id = freshId("fixed", fixed.one + fixed.other, {}, [&all](const std::string& id) {
        return std::ranges::count(all, id, &FixedFareEdit::id) > 0;
    });
    all.push_back(std::move(fixed));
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
