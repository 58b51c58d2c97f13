// The turn that a vehicle takes when nobody has told it where to go.
#pragma once

#include "core/runtime/base/random.h"
#include "core/runtime/network/network.h"

namespace kerbside {

/// Each move is as likely as `appealOf(move)` is large. The result has no turn where no move has any appeal.
template <class Appeal>
Move randomMove(const Moves& moves, StateId state, Random& random, const Appeal& appealOf)
{
    Move chosen;
    double total = 0;
    for (const Move& move : moves.from(state)) {
        // On a served edge, only the history of a turn rule can leave a cab with no way back.
        const double appeal = appealOf(move) * (moves.served[move.to] ? 1 : 1e-12);
        total += appeal;
        if (random.fraction() * total < appeal) {
            chosen = move;
        }
    }
    return chosen;
}

} // namespace kerbside
