// Drawing new roads. Each function changes a project, and is given a bake of the same level. Those that can
// be given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"

#include <string>
#include <vector>

namespace kerbside {

/// Its ends join whatever they land on, and follow that road if it moves. In a town that was started empty,
/// a street gets a name. Gives the id of the edit, which is also the road's.
std::string drawRoad(Project& project, const Bake& bake, const std::vector<Vec3>& points,
                     RoadShape shape = RoadShape::Straight);
void moveDrawnRoad(Project& project, const Bake& bake, const std::string& id,
                   const std::vector<Vec3>& points);
/// Makes a drawn road run smoothly through its points, or straight between them.
void curveDrawnRoad(Project& project, const std::string& id, bool curved);

/// One that no road of the bake or the project has: "Oak Street".
std::string freshStreetName(const Project& project, const Bake& bake);

/// A point for a drawn road: on the centre of a road within `reachM`, or else at the height of the nearest.
Vec3 snappedToRoads(const Bake& bake, Vec2 point, double reachM);

/// A point that was clicked for a drawn road.
struct DraftPoint {
    Vec3 pos;
    bool onRoad = false;
};

/// The two ends, and the points on roads, keep their heights. Between them the road climbs evenly.
std::vector<Vec3> gradedEvenly(const std::vector<DraftPoint>& draft);

} // namespace kerbside
