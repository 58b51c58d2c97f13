// Where a fleet's cabs stand when a run begins.
#pragma once

#include "core/bake.h"

#include <cstdint>
#include <vector>

namespace kerbside {

class ConflictMap;

/// The designer's start positions, then spots on the served network, clear of each other and of junctions.
/// No road gets a second cab until every road has one.
/// Throws InputError where there is not room.
std::vector<LanePoint> startingSpots(const Bake& bake, std::size_t cabs, std::uint64_t seed);
std::vector<LanePoint> startingSpots(const Bake& bake, std::size_t cabs, std::uint64_t seed,
                                     const ConflictMap& conflicts);

} // namespace kerbside
