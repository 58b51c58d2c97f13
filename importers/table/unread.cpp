#include "importers/table/unread.h"

#include "importers/common/account.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::table {

void noteUnread(const Sheet& sheet, std::string_view kind, const std::function<bool(const Column&)>& isRead,
                Level& level)
{
    for (const std::string& place : sheet.rowsAbove) {
        skip(level, "row", "it is above the heading; give each table a file of its own", place);
    }
    for (std::size_t index = 0; index < sheet.columns.size(); ++index) {
        const Column& column = sheet.columns[index];
        const auto isFilled = [index](const Row& row) { return !row.cell(index).empty(); };
        if (column.heading.empty()) {
            if (std::ranges::any_of(sheet.rows, isFilled)) {
                skip(level, "column", "it has no heading", fmt::format("column {}", index + 1));
            }
        } else if (column.role == Role::Other) {
            skip(level, "column",
                 "its heading is not one that is known; import.columns can say what it holds",
                 column.heading);
        } else if (!isRead(column) && std::ranges::any_of(sheet.rows, isFilled)) {
            skip(level, "column", fmt::format("it is not read in this table of {}", kind), column.heading);
        }
    }
}

} // namespace kerbside::table
