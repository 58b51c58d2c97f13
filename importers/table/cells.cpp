#include "importers/table/cells.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/bracketed.h"
#include "importers/common/encoding.h"
#include "importers/table/decimal_mark.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::table {
namespace {

bool isNumeric(Role role)
{
    return (role >= Role::X && role <= Role::Latitude) || role == Role::Width;
}

} // namespace

Cells::Cells(const Sheet& sheet, const Progress& progress) : m_sheet(sheet)
{
    std::size_t points = 0;
    std::size_t commas = 0;
    for (std::size_t index = 0; index < sheet.columns.size(); ++index) {
        const Column& own = sheet.columns[index];
        if (own.role != Role::Other && own.role != Role::Tag && column(own.role) != &own) {
            throw InputError(
                sheet.file, "",
                fmt::format(
                    "the columns {} and {} mean the same; set import.columns to \"{}=ignore\" or the like",
                    excerpt(column(own.role)->heading), excerpt(own.heading), own.heading));
        }
        for (std::size_t row = 0; isNumeric(own.role) && row < sheet.rows.size(); ++row) {
            progress.throwIfCancelled();
            const char mark = markShownBy(ungrouped(sheet.rows[row].cell(index)));
            points += mark == '.' ? 1 : 0;
            commas += mark == ',' ? 1 : 0;
        }
    }
    if ((points == 0) != (commas == 0)) {
        m_decimalMark = points > 0 ? '.' : ',';
    }
}

const Column* Cells::column(Role role) const
{
    const auto found = std::ranges::find(m_sheet.columns, role, &Column::role);
    return found == m_sheet.columns.end() ? nullptr : &*found;
}

const std::string& Cells::text(const Row& row, Role role) const
{
    const Column* own = column(role);
    return row.cell(own ? static_cast<std::size_t>(own - m_sheet.columns.data()) : row.cells.size());
}

std::optional<double> Cells::parse(const Row& row, const Column& column) const
{
    const std::string& cell = row.cell(static_cast<std::size_t>(&column - m_sheet.columns.data()));
    std::string text = ungrouped(cell);
    char mark = markShownBy(text);
    mark = mark != 0 ? mark : m_decimalMark;
    if (mark == 0) {
        // A spreadsheet uses semicolons because its decimal mark is a comma.
        mark = text.find(',') == std::string::npos ? '.' : ',';
        if (mark == ',' && m_sheet.delimiter != ';' &&
            text.find_first_not_of("0123456789+-,") == std::string::npos) {
            throw InputError(m_sheet.file, fmt::format("{}, column {}", row.place, excerpt(column.heading)),
                             fmt::format("the comma in {} could mark decimals or thousands; write the number "
                                         "with a point, or with no mark",
                                         excerpt(cell)));
        }
    }
    return parseWithMark(std::move(text), mark);
}

std::optional<double> Cells::number(const Row& row, Role role) const
{
    if (text(row, role).empty()) {
        return std::nullopt;
    }
    const auto value = parse(row, *column(role));
    if (!value) {
        fail(row, role, "expected a finite number, found " + excerpt(text(row, role)));
    }
    return value;
}

Cells::Vector Cells::vector(const Row& row, Role role, std::string_view text) const
{
    std::string list(text.ends_with(')') || text.ends_with(']') ? insideBrackets(text) : text);
    if (list.find(',') == std::string::npos) {
        std::ranges::replace(list, ' ', ',');
    }
    Vec3 vector;
    std::size_t count = 0;
    const bool named = list.find('=') != std::string::npos;
    for (const std::string_view item : splitList(list, ',')) {
        const std::size_t axis = named ? std::string_view("xXyYzZ").find(item.front()) / 2 : count;
        const auto value = parseNumber(item.substr(item.find('=') + 1));
        if (!value || axis > 2) {
            count = 0;
            break;
        }
        (axis == 0 ? vector.x : (axis == 1 ? vector.y : vector.z)) = *value;
        ++count;
    }
    // Unreal leaves out the axes that are zero, even all three.
    if (count < (named ? 1U : 2U) && text != "()") {
        fail(row, role, "expected a position such as (X=1,Y=2,Z=3), found " + excerpt(text));
    }
    return {vector, !named && count == 2};
}

std::string Cells::measure(const Row& row, const Column& column) const
{
    const auto value = parse(row, column);
    return value ? fmt::format("{}{}", *value, column.unit)
                 : row.cell(static_cast<std::size_t>(&column - m_sheet.columns.data()));
}

std::vector<std::string> Cells::tags(const Row& row) const
{
    std::vector<std::string> tags;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Column& own = m_sheet.columns[index];
        const std::string& cell = row.cells[index];
        if (cell.empty()) {
            continue;
        }
        if (own.role == Role::Tags) {
            for (const std::string_view tag :
                 cell.starts_with('(') ? itemsInBrackets(cell) : splitList(cell, ';')) {
                tags.push_back(unquoted(tag));
            }
        } else if (own.role == Role::Tag || own.role == Role::Width) {
            tags.push_back(own.key + ":" + measure(row, own));
        } else if (own.role == Role::Landmark || own.role == Role::Surface) {
            tags.push_back(own.key + ":" + cell);
        }
    }
    return tags;
}

void Cells::fail(const Row& row, Role role, const std::string& cause) const
{
    throw InputError(m_sheet.file, fmt::format("{}, column {}", row.place, excerpt(column(role)->heading)),
                     cause);
}

} // namespace kerbside::table
