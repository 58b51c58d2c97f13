// The ways through a junction, before they are given a shape.
#pragma once

#include "core/base/units.h"
#include "core/network/turns/bans.h"

#include <vector>

namespace kerbside {

/// A turn sharper than this is a U-turn.
constexpr double uTurnAngle = fromDegrees(150);

// NOLINTNEXTLINE(bugprone-exception-escape): a small_vector that is moved always fits, so never allocates.
struct Movement {
    /// The pass that arrives, any that lie inside the junction, and the one that leaves.
    Passes passes;
    /// The whole change of direction, left positive.
    double deflection = 0;
    bool uTurn = false;
    /// A turn rule forbids every way between these two arms.
    bool banned = false;
    /// The lanes that it leaves and enters, counted from the kerb.
    std::size_t fromLane = 0;
    std::size_t toLane = 0;

    Pass from() const { return passes.front(); }
    Pass to() const { return passes.back(); }
    /// It turns round on the spot, at the junction's mouth.
    bool turnsRound() const { return passes.size() == 2 && to() == from().reversed(); }
};

/// The shortest movement from each of a junction's arms to each, U-turns and banned turns included. `inside`
/// marks the strips that lie within junctions. Over `limits::junctionArms`, the only movements turn round.
std::vector<Movement> findMovements(const Level& level, const Layout& layout, const Bans& bans,
                                    const Table<StretchId, bool>& inside, const Passes& arms);

} // namespace kerbside
