// How much road a bake accepts. Each limit is well above a city, and bounds work that would otherwise grow
// much faster than the level does.
#pragma once

#include <cstddef>

namespace kerbside::limits {

/// Between two junctions. Distances along a lane are floats, which are good to 2 cm at this length.
constexpr double stretchM = 250'000;
/// Of one junction. Its turns grow as the square of its arms, and their conflicts as the fourth power.
constexpr std::size_t junctionArms = 40;
/// That end at one spot. Each is compared with all the others.
constexpr std::size_t roadsAtOneEnd = 200;
/// Pairs of roads that cross or touch, each counted from both roads.
constexpr std::size_t meetings = 2'000'000;

} // namespace kerbside::limits
