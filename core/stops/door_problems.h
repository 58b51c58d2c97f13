// The problems of doors: those with no stop, and those that share an address.
#pragma once

#include "core/stops/stops.h"

namespace kerbside {

/// Counts the served doors, and adds an `unserved` error or a `map-edge` note for each of the others.
void reportUnserved(const Level& level, const Graph& graph, Stops& stops);

/// `duplicate-address`.
std::vector<Problem> findDuplicates(const Level& level, const Progress& progress);

} // namespace kerbside
