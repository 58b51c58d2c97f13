// Drawing buildings, fare zones and the edge of the map. Each function changes a project. Those that can be
// given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"

#include <string>
#include <vector>

namespace kerbside {

/// That of a house of two storeys.
constexpr double usualBuildingHeightM = 7;

/// It stands at the height of the nearest road. Gives its id.
std::string drawBuilding(Project& project, const Bake& bake, const std::vector<Vec2>& outline);
std::string addBuilding(Project& project, const std::vector<Vec2>& outline, double groundZ);
/// In place of the building with the same id.
void changeBuilding(Project& project, DrawnBuilding building);
void deleteBuilding(Project& project, const std::string& id);

/// It is named after a landmark in it, or else by number. Gives its id.
std::string drawZone(Project& project, const Bake& bake, const std::vector<Vec2>& outline);
/// In place of the zone with the same id.
void changeZone(Project& project, DrawnZone zone);
/// With its fixed fares.
void deleteZone(Project& project, const std::string& id);
/// In place of the fixed fare with the same id or, with no id, as a new one.
void setFixedFare(Project& project, FixedFareEdit fixed);

/// An empty outline goes back to the level's own bounds.
void drawMapEdge(Project& project, const std::vector<Vec2>& outline);

} // namespace kerbside
