// Makes the designer's changes to roads.
#pragma once

#include "core/project/edits.h"

namespace kerbside {

/// All but the heights. `reversed` says that the road's points run against the line that the change is for.
void makeChange(Road& road, const RoadChange& change, bool reversed);

/// Makes each `RoadEdit`, cutting roads where an edit covers only a part. Cuts take their nodes from
/// `freeKey`. An edit that finds no road is added to the level's problems.
void changeRoads(Level& level, const Edits& edits, NodeKey& freeKey);

/// Puts pieces of a road into the level. The first takes the road's place, and the others go at the end.
void replaceRoad(Level& level, RoadId id, std::vector<Road> pieces);

} // namespace kerbside
