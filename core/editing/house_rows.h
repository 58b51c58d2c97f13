// Lays a numbered row of houses along a road: a building and a door on each plot that is clear.
#pragma once

#include "core/bake.h"

#include <limits>
#include <vector>

namespace kerbside {

struct HouseRow {
    RoadId road;
    /// By the order of the road's points. The left has the odd numbers.
    std::vector<Side> sides;
    /// Distances along the road's line.
    double fromM = 0;
    double toM = std::numeric_limits<double>::max();

    bool operator==(const HouseRow&) const = default;
};

struct House {
    std::vector<Vec2> outline;
    /// In the middle of the wall that faces the road.
    Vec3 door;
    int number = 0;
};

/// The numbers carry on from the highest that the street has on that side. `project` may hold houses that
/// `bake` has not yet seen.
std::vector<House> planHouses(const Project& project, const Bake& bake, const HouseRow& row);

/// Names the road if it has no name, and gives the number of houses. Throws InputError where there is room
/// for none.
std::size_t layHouses(Project& project, const Bake& bake, const HouseRow& row);

} // namespace kerbside
