// Which routing states reach which.
#pragma once

#include "core/graph/graph.h"

#include <vector>

namespace kerbside {

/// Sets of states that all reach each other. A move never leads to a set with a higher number.
struct Components {
    Table<StateId, std::size_t> of;
    std::size_t count = 0;
};

/// `open` says which turns may be used.
Components findComponents(const Moves& moves, const Table<TurnId, bool>& open);

/// Adds to `reached` everything that `start` leads to, itself included, without passing through states that
/// are already there.
void spreadFrom(StateId start, const Moves& moves, const Table<TurnId, bool>& open,
                Table<StateId, bool>& reached);

/// The same moves, each pointing the other way.
Moves reversedMoves(const Moves& moves);

/// Whether a vehicle in this state can come back to it.
bool liesOnALoop(StateId state, const Moves& moves, const Components& components,
                 const Table<TurnId, bool>& open);

} // namespace kerbside
