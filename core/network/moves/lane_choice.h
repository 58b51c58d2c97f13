// Shares out the lanes of a road among the turns at its end.
#pragma once

#include "core/level/level.h"
#include "core/runtime/base/side.h"

#include <span>

namespace kerbside {

/// A turn, as its lanes see it.
struct LaneExit {
    /// Left positive.
    double deflection = 0;
    /// Of the road that it enters.
    int lanes = 1;
    /// It leads on round a roundabout, which is the way ahead however it bends.
    bool isRing = false;
};

/// For each exit, the lanes that it may be taken from, counted from the kerb. Every exit gets a lane, and
/// every lane an exit. `arrows` are as `LaneArrows::lanes` has them, or empty.
std::vector<std::vector<int>> shareLanes(int lanes, std::span<const LaneExit> exits,
                                         std::span<const std::vector<double>> arrows, Side driveOn);

} // namespace kerbside
