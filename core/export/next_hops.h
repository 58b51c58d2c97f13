// Routing as look-up tables, for a game that would rather not search.
#pragma once

#include "core/bake.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace kerbside {

struct HopTable {
    static constexpr std::int32_t none = -1;

    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<std::int32_t> cells;

    HopTable(std::size_t rowCount, std::size_t columnCount)
        : rows(rowCount), columns(columnCount), cells(rows * columns, none)
    {
    }

    std::span<const std::int32_t> row(std::size_t index) const
    {
        return std::span(cells).subspan(index * columns, columns);
    }
    std::int32_t& at(std::size_t from, std::size_t to) { return cells[from * columns + to]; }
};

/// For each routing state and each edge to reach, the state to enter next. It keeps every turn rule. Towards
/// a state's own edge it leads round.
HopTable edgeHops(const Bake& bake, const Progress& progress);

/// For each junction and each junction to reach, the edge to leave by. It knows nothing of turns.
HopTable junctionHops(const Bake& bake, const Progress& progress);

/// A sentence for each way in which following `junctions` differs from a cab: banned turns, and other fares.
std::vector<std::string> junctionHopWarnings(const Bake& bake, const HopTable& junctions);

} // namespace kerbside
