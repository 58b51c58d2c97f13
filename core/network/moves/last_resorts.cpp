#include "core/network/moves/last_resorts.h"

#include "core/graph/components.h"

#include <algorithm>
#include <tuple>

namespace kerbside {
namespace {

struct Crossing {
    StateId from;
    Move move;
};

/// Spreads from `start` along `moves`, and each time that it is stuck, opens a turn to an edge of `wanted`
/// that it has not reached. The furthest upstream goes first, since it leads on to those below it.
void reachAll(StateId start, const Moves& moves, const Table<StateId, bool>& wanted,
              const Table<TurnId, double>& reluctance, Table<TurnId, bool>& open,
              Table<StateId, bool>& reached)
{
    spreadFrom(start, moves, open, reached);
    std::vector<Crossing> crossings;
    for (const StateId state : moves.edgeOf.ids()) {
        for (const Move move : moves.from(state)) {
            if (wanted[state] && wanted[move.to] && !open[move.turn] && !reached[move.to]) {
                crossings.push_back({state, move});
            }
        }
    }
    if (crossings.empty()) {
        return;
    }
    const Components components = findComponents(moves, open);
    std::ranges::stable_sort(crossings, [&](const Crossing& a, const Crossing& b) {
        return std::tuple(components.of[b.move.to], reluctance[a.move.turn]) <
               std::tuple(components.of[a.move.to], reluctance[b.move.turn]);
    });
    const auto helps = [&](const Crossing& crossing) {
        return reached[crossing.from] && !reached[crossing.move.to];
    };
    for (auto next = std::ranges::find_if(crossings, helps); next != crossings.end();
         next = std::ranges::find_if(crossings, helps)) {
        open[next->move.turn] = true;
        spreadFrom(next->move.to, moves, open, reached);
    }
}

/// One state is enough for an edge. Its others, which differ only in how it was entered, are not worth a
/// U-turn.
void wantOneStateEach(const Moves& moves, std::size_t edgeCount, const Table<StateId, bool>& had,
                      Table<StateId, bool>& wanted)
{
    Table<EdgeId, bool> covered(edgeCount);
    for (const StateId state : moves.edgeOf.ids()) {
        covered[moves.edgeOf[state]] = covered[moves.edgeOf[state]] || had[state];
    }
    for (const StateId state : moves.edgeOf.ids()) {
        wanted[state] = wanted[state] && (had[state] || !covered[moves.edgeOf[state]]);
    }
}

/// Of the components within `wanted` that need no last resort, the one with the most edges; of two such, the
/// one with more road. All are false where there is none.
Table<StateId, bool> largestComponent(const Moves& moves, const Table<EdgeId, Edge>& edges,
                                      const Table<TurnId, bool>& open, const Table<StateId, bool>& wanted)
{
    const Components components = findComponents(moves, open);
    // Edges, then centimetres.
    std::vector<std::pair<std::size_t, long long>> sizes(components.count);
    for (const StateId state : moves.edgeOf.ids()) {
        if (wanted[state] && liesOnALoop(state, moves, components, open)) {
            ++sizes[components.of[state]].first;
            sizes[components.of[state]].second +=
                std::llround(edges[moves.edgeOf[state]].lane.lengthM() * 100);
        }
    }
    Table<StateId, bool> members(moves.edgeOf.size());
    const auto largest =
        std::ranges::max_element(components.of, {}, [&sizes](std::size_t one) { return sizes[one]; });
    for (const StateId state : moves.edgeOf.ids()) {
        members[state] = sizes[*largest].first > 0 && components.of[state] == *largest;
    }
    return members;
}

StateId firstOf(const Table<StateId, bool>& states)
{
    const auto first = std::ranges::find(states, true);
    return first == states.end() ? StateId() : StateId(static_cast<std::size_t>(first - states.begin()));
}

} // namespace

void openLastResorts(const Moves& moves, const Table<EdgeId, Edge>& edges,
                     const Table<TurnId, double>& reluctance, Table<StateId, bool> wanted,
                     Table<TurnId, bool>& open)
{
    const std::size_t states = moves.edgeOf.size();
    const Table<StateId, bool> core = largestComponent(moves, edges, open, wanted);
    const StateId start = firstOf(core) ? firstOf(core) : firstOf(wanted);
    if (!start) {
        return;
    }
    wantOneStateEach(moves, edges.size(), core, wanted);
    Table<StateId, bool> entered(states);
    reachAll(start, moves, wanted, reluctance, open, entered);
    Table<StateId, bool> left(states);
    reachAll(start, reversedMoves(moves), wanted, reluctance, open, left);
}

} // namespace kerbside
