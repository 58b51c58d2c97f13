// The checks that a graph is put through. Each returns the problems that it finds.
#pragma once

#include "core/network/layout/layout.h"
#include "core/network/layout/segment_index.h"
#include "core/network/problems/cut_off_causes.h"
#include "core/project/settings.h"

#include <vector>

namespace kerbside {

/// `near-miss`: loose ends that stop just short of another road.
std::vector<Problem> findNearMisses(const Level& level, const Layout& layout, const SegmentIndex& index,
                                    const Graph& graph, const RuleSettings& rules);

/// `island`, `trap` and `map-edge`: one for each connected piece of road off the served network.
std::vector<Problem> findCutOffRoads(const Level& level, const Graph& graph, const CauseFinder& causes);

/// `wrong-way-roundabout`.
std::vector<Problem> findWrongWayRoundabouts(const Level& level, const Layout& layout, Side driveOn);

/// `tight-turn`, for corners between junctions.
std::vector<Problem> findTightCorners(const Level& level, const Layout& layout);

/// `unused-road`: roads of which nothing is left to drive on.
std::vector<Problem> findUnusedRoads(const Level& level, const Graph& graph);

/// `narrow-lanes`: roads that are too narrow for the lanes that they state.
std::vector<Problem> findNarrowLanes(const Level& level, const Layout& layout, const Settings& settings);

/// `crowded-junction`, for each with too many arms to be given turns.
std::vector<Problem> findCrowdedJunctions(const Level& level, const Graph& graph);

} // namespace kerbside
