// Builds roads from the RoadPoints of the godot-road-generator add-on, which saves no curves.
#pragma once

#include "importers/common/space.h"
#include "importers/godot/placement.h"

namespace kerbside::godot {

struct GeneratedRoad {
    Road road;
    /// The points that it runs through, in the order that it was traced.
    std::vector<NodeId> points;
};

/// Sets the driving side in `level` from the order of the lanes.
std::vector<GeneratedRoad> generatedRoads(const SceneTree& tree, const Placements& placements, Space space,
                                          const Progress& progress, Level& level);

} // namespace kerbside::godot
