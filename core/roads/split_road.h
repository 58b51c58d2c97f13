// Cuts and reverses roads without changing their shape.
#pragma once

#include "core/level/level.h"

#include <vector>

namespace kerbside {

/// One more piece than there are cuts, which must rise. Each cut gets the next of `freeKey` as its node,
/// unless it has one, so that the pieces stay joined. A piece may be empty where two cuts fall together.
std::vector<Road> splitRoad(Road road, const std::vector<double>& cutsM, NodeKey& freeKey);

void reverseRoad(Road& road);

} // namespace kerbside
