// Groups joints into junctions, and makes each large enough for its turns to be steered.
#pragma once

#include "core/network/turns/turn_shape.h"

#include <optional>
#include <vector>

namespace kerbside {

// NOLINTNEXTLINE(bugprone-exception-escape): a small_vector that is moved always fits, so never allocates.
struct PlannedTurn {
    Movement movement;
    /// Absent for a U-turn or a banned turn, which is shaped only if it is used. One that is recalled from an
    /// earlier bake has no curve.
    std::optional<TurnShape> shape;
};

// NOLINTNEXTLINE(bugprone-exception-escape): a small_vector that is moved always fits, so never allocates.
struct PlannedJunction {
    boost::container::small_vector<JointId, 2> joints;
    /// The way out along each strip that leads away from it.
    Passes arms;
    std::vector<PlannedTurn> turns;

    /// Kerbs are rounded where roads fork, so a turn there may cut further outside them than a bend may.
    bool fits(const TurnShape& shape) const { return shape.outsideM <= (arms.size() > 2 ? 2.0 : 0.0); }
};

struct JunctionPlan {
    Setbacks setbacks;
    Table<JunctionId, PlannedJunction> junctions;
    Table<JointId, JunctionId> junctionOf;
};

JunctionPlan planJunctions(const Level& level, const Layout& layout, const Bans& bans,
                           const Settings& settings, const Recall& recall, const Progress& progress);

} // namespace kerbside
