#include "core/network/moves/moves.h"

#include <map>

namespace kerbside {

Moves buildMoves(const Table<EdgeId, Pass>& edges, const Table<TurnId, Link>& links, const Bans& bans)
{
    Table<EdgeId, boost::container::small_vector<TurnId, 4>> exits(edges.size());
    for (const TurnId id : links.ids()) {
        exits[links[id].from].push_back(id);
    }
    Moves moves;
    for (const EdgeId edge : edges.ids()) {
        moves.edgeOf.add(edge);
    }
    std::map<Passes, StateId> stateWithHistory;
    std::vector<Passes> histories;
    moves.all.reserve(links.size());
    const auto stateAfter = [&](const Passes& before, const Link& link) {
        if (link.exempt || (link.passes->size() == 2 && !bans.watches(before.back()))) {
            return Moves::plainState(link.to);
        }
        Passes history = before;
        for (auto pass = link.passes->begin() + 1; pass != link.passes->end(); ++pass) {
            const std::optional<Passes> longer = bans.after(history, *pass);
            if (!longer) {
                return StateId();
            }
            history = *longer;
        }
        if (history.size() == 1) {
            return Moves::plainState(link.to);
        }
        StateId& state = stateWithHistory[history];
        if (!state) {
            state = moves.edgeOf.add(link.to);
            histories.push_back(history);
        }
        return state;
    };

    // States with a history are found on the way, and join the end of the queue.
    for (std::size_t state = 0; state < moves.edgeOf.size(); ++state) {
        const EdgeId edge = moves.edgeOf[StateId(state)];
        const Passes before = state < edges.size() ? Passes{edges[edge]} : histories[state - edges.size()];
        moves.first.push_back(static_cast<std::uint32_t>(moves.all.size()));
        for (const TurnId turn : exits[edge]) {
            if (const StateId next = stateAfter(before, links[turn])) {
                moves.all.push_back({turn, next});
            }
        }
    }
    moves.first.push_back(static_cast<std::uint32_t>(moves.all.size()));
    return moves;
}

} // namespace kerbside
