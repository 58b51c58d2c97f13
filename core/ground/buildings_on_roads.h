// Finds where a road runs through a building.
#pragma once

#include "core/graph/graph.h"
#include "core/ground/buildings.h"

#include <vector>

namespace kerbside {

/// A building that a road runs into at the building's own height, other than along a passage.
struct BuildingOnRoad {
    const Area* building = nullptr;
    /// The middle of the longest straight piece inside.
    Vec3 pos;
    double lengthM = 0;
};

/// One for each building.
std::vector<BuildingOnRoad> buildingsOn(const Stretch& stretch, const Level& level, const Graph& graph,
                                        const Buildings& buildings);

} // namespace kerbside
