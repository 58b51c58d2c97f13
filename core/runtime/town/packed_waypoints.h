// A lane's waypoints in a quarter of their bytes. They are most of a town's file.
//
// Each waypoint is a mask, and then one number for each bit that is set in the mask. The bits stand for the
// fields, and each number says how far its field is from what the two waypoints before lead one to expect.
// All are LEB128, and the numbers are zigzag-coded.
#pragma once

#include "core/runtime/network/lane.h"

#include <cstdint>
#include <span>
#include <vector>

namespace kerbside::runtime {

/// Positions are rounded to this. All other fields are kept exactly, so a town quotes what its bake does.
constexpr double packedGrainM = 1.0 / 8192;

/// Replaces `bytes`.
void packWaypoints(std::span<const Waypoint> waypoints, std::vector<std::uint8_t>& bytes);

/// Replaces `waypoints`, whose values are then still to be checked. False where the bytes are cut short.
bool unpackWaypoints(std::span<const std::uint8_t> bytes, std::vector<Waypoint>& waypoints);

} // namespace kerbside::runtime
