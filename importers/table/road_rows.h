// Works out which rows of a table of road points make each road.
#pragma once

#include "core/level/level.h"
#include "importers/table/cells.h"

namespace kerbside::table {

struct RoadRows {
    /// Empty where the table's ids name points, or it has none.
    std::string id;
    /// The road's first row in the file, which names it.
    const Row* head = nullptr;
    /// In the order of the road's points.
    std::vector<const Row*> rows;
};

/// Reports in `level` a road that had to be split, and one whose rows disagree. Throws InputError for a
/// road where only some points have an order.
std::vector<RoadRows> rowsByRoad(const Sheet& sheet, const Cells& cells, const Progress& progress,
                                 Level& level);

} // namespace kerbside::table
