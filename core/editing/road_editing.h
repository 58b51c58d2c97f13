// What a designer does to roads and junctions. Each function changes a project, and takes ids from a bake of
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

/// Its ends join whatever they land on. Gives the id of the edit, which is also the road's.
std::string drawRoad(Project& project, const std::vector<Vec3>& points);
void moveDrawnRoad(Project& project, const std::string& id, const std::vector<Vec3>& points);
/// A point for a drawn road: on the centre of a road within `reachM`, or else at the height of the nearest.
Vec3 snappedToRoads(const Bake& bake, Vec2 point, double reachM);

/// A point that was clicked for a drawn road.
struct DraftPoint {
    Vec3 pos;
    bool onRoad = false;
};

/// The two ends, and the points on roads, keep their heights. Between them the road climbs evenly.
std::vector<Vec3> gradedEvenly(const std::vector<DraftPoint>& draft);

/// For a `near-miss` problem.
void weld(Project& project, const Problem& nearMiss);
/// Whether two roads run through the junction, so that one could be taken out of it.
bool canSeparate(const Bake& bake, JunctionId junction);
void separate(Project& project, const Bake& bake, JunctionId junction);

/// For a turn in `Graph::turns` or in `Graph::closedTurns`. Undoing an earlier turn edit removes it.
void setTurnAllowed(Project& project, const Bake& bake, EdgeId from, EdgeId to, bool allowed);

} // namespace kerbside
