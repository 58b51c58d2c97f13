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

/// The states of the component with the most edges in which a vehicle can keep driving; of two such, the one
/// with more road. `among` narrows the choice. All are false where nothing leads back to itself.
Table<StateId, bool> largestComponent(const Moves& moves, const Components& components,
                                      const Table<EdgeId, Edge>& edges, const Table<TurnId, bool>& open,
                                      const Table<StateId, bool>& among);

} // namespace kerbside
