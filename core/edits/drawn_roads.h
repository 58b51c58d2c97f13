// Turns the roads that the designer has drawn into roads of the level.
#pragma once

#include "core/project/edits.h"

namespace kerbside {

/// With no id. A roundabout runs the way that `driveOn` requires.
Road roadOf(const DrawnRoad& drawn, Side driveOn);

/// Adds each `DrawnRoad` of `edits` to the level. An end whose road has moved follows it, in `edits` too, and
/// one whose road has gone is added to the level's problems. A roundabout cuts away the road inside its ring.
void addDrawnRoads(Level& level, Edits& edits, Side driveOn, NodeKey& freeKey);

} // namespace kerbside
