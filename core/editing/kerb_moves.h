// Moving along a kerb: nudging a stop or a stand, and the kerb that a stroke of the hand covers.
#pragma once

#include "core/bake.h"

#include <vector>

namespace kerbside {

/// Both move forwards for a positive distance, and no farther than the end of the edge. A stop is pinned
/// where it lands, and a door with no stop is left alone. They throw as `pinStop` and `moveStand` do.
void nudgeStop(Project& project, const Bake& bake, PlaceId place, double byM);
void nudgeStand(Project& project, const Bake& bake, const Stand& stand, double byM);

/// Also true of a pin that no longer holds, which leaves no mark on the verdict.
bool hasPin(const Project& project, const Bake& bake, PlaceId place);

/// The kerb from `start` to the spot nearest `end`, in driving order. It keeps to one side of one street
/// however the hand wanders, and carries straight on through junctions.
std::vector<KerbRun> kerbStroke(const Graph& graph, LanePoint start, Vec2 end);

} // namespace kerbside
