// Chooses the few U-turns without which road could not be reached or left.
#pragma once

#include "core/graph/graph.h"

namespace kerbside {

/// `moves` holds every turn that could be made, and `open` marks those that are made anyway. Opens enough of
/// the others to join up the `wanted` states, choosing the lowest `reluctance` where there is a choice.
void openLastResorts(const Moves& moves, const Table<EdgeId, Edge>& edges,
                     const Table<TurnId, double>& reluctance, Table<StateId, bool> wanted,
                     Table<TurnId, bool>& open);

} // namespace kerbside
