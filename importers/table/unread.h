// Records the parts of a table that have no bearing on the level.
#pragma once

#include "core/level/level.h"
#include "importers/table/sheet.h"

#include <functional>

namespace kerbside::table {

/// Lists in `level` the rows above the heading, the unknown columns, and the known columns that hold
/// something but that this `kind` of table, such as "doors", does not read.
void noteUnread(const Sheet& sheet, std::string_view kind, const std::function<bool(const Column&)>& isRead,
                Level& level);

} // namespace kerbside::table
