// Where the traffic lights stand.
#pragma once

#include "core/runtime/base/side.h"
#include "core/runtime/network/network.h"

namespace kerbside {

/// One for each group, beside its stop line.
struct SignalHead {
    SignalId set;
    std::size_t group = 0;
    /// The foot of its pole, and the way that its lamps face, which is against the traffic.
    Vec3 pos;
    Vec2 facing;
};

/// In the order of the sets, and then of their groups.
std::vector<SignalHead> signalHeads(const LaneNetwork& network, Side driveOn);

} // namespace kerbside
