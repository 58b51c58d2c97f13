// Works out what may follow what, given the turns and the bans that span several of them.
#pragma once

#include "core/network/turns/bans.h"

namespace kerbside {

/// A turn before it has a shape.
struct Link {
    EdgeId from;
    EdgeId to;
    /// From the pass of one edge to that of the other.
    const Passes* passes = nullptr;
    /// The designer has allowed it against a turn rule.
    bool exempt = false;
};

/// Each move's turn is the id of its link. Leaves `Moves::served` empty.
Moves buildMoves(const Table<EdgeId, Pass>& edges, const Table<TurnId, Link>& links, const Bans& bans);

} // namespace kerbside
