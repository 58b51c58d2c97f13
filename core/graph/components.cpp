#include "core/graph/components.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace kerbside {
namespace {

/// The states in the order that a depth-first search finishes with them.
std::vector<StateId> finishingOrder(const Moves& moves, const Table<TurnId, bool>& open)
{
    std::vector<StateId> finished;
    Table<StateId, bool> seen(moves.edgeOf.size());
    std::vector<std::pair<StateId, std::size_t>> stack;
    for (const StateId root : moves.edgeOf.ids()) {
        if (!seen[root]) {
            seen[root] = true;
            stack.emplace_back(root, 0);
        }
        while (!stack.empty()) {
            const std::span<const Move> onward = moves.from(stack.back().first);
            if (stack.back().second == onward.size()) {
                finished.push_back(stack.back().first);
                stack.pop_back();
            } else if (const Move move = onward[stack.back().second++]; open[move.turn] && !seen[move.to]) {
                seen[move.to] = true;
                stack.emplace_back(move.to, 0);
            }
        }
    }
    return finished;
}

template <class Visit>
void spread(StateId start, const Moves& moves, const Table<TurnId, bool>& open, Table<StateId, bool>& reached,
            const Visit& visit)
{
    std::vector<StateId> todo{start};
    reached[start] = true;
    while (!todo.empty()) {
        const StateId state = todo.back();
        todo.pop_back();
        visit(state);
        for (const Move move : moves.from(state)) {
            if (open[move.turn] && !reached[move.to]) {
                reached[move.to] = true;
                todo.push_back(move.to);
            }
        }
    }
}

} // namespace

// Kosaraju's algorithm, run on the reversed moves first so that sinks get the low numbers.
Components findComponents(const Moves& moves, const Table<TurnId, bool>& open)
{
    const std::vector<StateId> order = finishingOrder(reversedMoves(moves), open);
    Components components{Table<StateId, std::size_t>(order.size())};
    Table<StateId, bool> placed(order.size());
    for (const StateId root : std::views::reverse(order)) {
        if (!placed[root]) {
            spread(root, moves, open, placed,
                   [&](StateId state) { components.of[state] = components.count; });
            ++components.count;
        }
    }
    return components;
}

void spreadFrom(StateId start, const Moves& moves, const Table<TurnId, bool>& open,
                Table<StateId, bool>& reached)
{
    spread(start, moves, open, reached, [](StateId) {});
}

Moves reversedMoves(const Moves& moves)
{
    Moves reversed{.edgeOf = moves.edgeOf,
                   .first = std::vector<std::uint32_t>(moves.first.size()),
                   .all = std::vector<Move>(moves.all.size())};
    for (const Move move : moves.all) {
        ++reversed.first[move.to.index() + 1];
    }
    std::partial_sum(reversed.first.begin(), reversed.first.end(), reversed.first.begin());
    std::vector<std::uint32_t> next = reversed.first;
    for (const StateId state : moves.edgeOf.ids()) {
        for (const Move move : moves.from(state)) {
            reversed.all[next[move.to.index()]++] = {move.turn, state};
        }
    }
    return reversed;
}

bool liesOnALoop(StateId state, const Moves& moves, const Components& components,
                 const Table<TurnId, bool>& open)
{
    return std::ranges::any_of(moves.from(state), [&](Move move) {
        return open[move.turn] && components.of[move.to] == components.of[state];
    });
}

} // namespace kerbside
