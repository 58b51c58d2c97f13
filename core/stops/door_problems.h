// The problems of the doors that have no stop.
#pragma once

#include "core/stops/stops.h"

namespace kerbside {

/// Counts the served doors, and adds an `unserved` error or a `map-edge` note for each of the others.
void reportUnserved(const Level& level, const Graph& graph, Stops& stops);

} // namespace kerbside
