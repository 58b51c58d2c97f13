// What a designer does to roads. Each function changes a project, and takes ids from a bake of
// the same level. Those that can be given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"

#include <set>
#include <string>
#include <vector>

namespace kerbside {

/// A road of the bake's level, or only the stretch of it between two junctions.
struct RoadPart {
    RoadId road;
    StretchId stretch;
};

/// `Flow::Along` is the order of the road's points in the bake's level, which on a one-way road is the way
/// that traffic now runs: so `Flow::Against` reverses it.
void changeRoad(Project& project, const Bake& bake, RoadPart part, const RoadChange& change);
/// Drops the edits that change this part, so that it is as its source has it.
void resetRoad(Project& project, const Bake& bake, RoadPart part);
/// Takes back the closure of each that is closed, so that it runs as it would have without that.
void reopenRoads(Project& project, const Bake& bake, const std::set<RoadId>& roads);
/// The parts that an edit of these stretches changes. A road is changed as a whole unless some of it is left
/// out, or edits have cut it into pieces that may run different ways. A drawn road is always changed as a
/// whole.
std::vector<RoadPart> roadPartsOf(const Bake& bake, const std::set<StretchId>& stretches);

/// The heights of a part's first and last ends, as `RoadChange::heightsM` takes them.
std::array<double, 2> endHeightsM(const Bake& bake, RoadPart part);
/// Slopes a stretch so that its end nearest `end` lies at the height `z`.
void slopeEndTo(Project& project, const Bake& bake, StretchId stretch, Vec2 end, double z);
/// The change that gives a road these lanes, and widens the road where they would not fit.
RoadChange lanesChange(const Bake& bake, RoadId road, std::array<int, 2> lanes);

} // namespace kerbside
