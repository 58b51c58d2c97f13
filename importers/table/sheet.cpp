#include "importers/table/sheet.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/table/decimal_mark.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

namespace kerbside::table {
namespace {

std::vector<Column> columnsOf(const std::vector<std::string>& headings, const std::string& rules)
{
    std::vector<Column> columns;
    columns.reserve(headings.size());
    for (const std::string& heading : headings) {
        columns.push_back(columnCalled(heading, rules));
    }
    return columns;
}

/// A heading names at least two known columns, which a title or a row of data hardly ever does.
std::ptrdiff_t headingScore(const std::vector<Column>& columns)
{
    const auto known =
        std::ranges::count_if(columns, [](const Column& column) { return column.role != Role::Other; });
    return known >= 2 ? known : 0;
}

/// Counts lines and keeps nothing, so that a table that is too large is refused at once.
void requireWithinLimit(const Records& body, std::size_t columns, const Sheet& sheet,
                        const Progress& progress)
{
    const std::string blank{' ', sheet.delimiter};
    std::size_t cells = 0;
    std::size_t line = body.line();
    for (std::string_view rest = body.rest(); !rest.empty(); ++line) {
        progress.throwIfCancelled();
        const std::string_view text = rest.substr(0, rest.find('\n'));
        const bool isBlank = text.find_first_not_of(blank) == std::string_view::npos;
        cells += isBlank ? std::min(text.size() + 1, columns) : columns;
        if (cells > limits::objects) {
            throw InputError(sheet.file, fmt::format("line {}", line),
                             fmt::format("the table is over the limit of {} cells", limits::objects));
        }
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    }
}

void readRows(Records records, const std::vector<std::string>& headings, Sheet& sheet,
              const Progress& progress)
{
    requireWithinLimit(records, headings.size(), sheet, progress);
    while (!records.done()) {
        progress.throwIfCancelled();
        Row row = records.next();
        if (records.broken()) {
            throw InputError(sheet.file, row.place,
                             fmt::format("a quote is never closed, or there are over {} cells", mostColumns));
        }
        const bool isComment = row.cells.size() == 1 && row.cells[0].starts_with('#');
        if (row.cells.empty() || isComment || row.cells == headings) {
            continue;
        }
        if (row.cells.size() > headings.size()) {
            throw InputError(
                sheet.file, row.place,
                fmt::format("{} has no heading above it; a cell that holds a delimiter needs quotes",
                            excerpt(row.cells.back())));
        }
        sheet.rows.push_back(std::move(row));
    }
}

/// Structs and lists become the bracketed text that Unreal writes in CSV.
std::string cellOf(const Json& value)
{
    if (!value.is(JsonKind::Object) && !value.is(JsonKind::Array)) {
        return value.text();
    }
    std::vector<std::string> parts;
    for (const Json& part : value.is(JsonKind::Array) ? value.items() : value.members()) {
        std::string text = cellOf(part);
        if (part.is(JsonKind::Text) && !text.starts_with('(')) {
            std::erase_if(text, [](char byte) { return byte == '"' || byte == '\\'; });
            text = fmt::format("\"{}\"", text);
        }
        parts.push_back(value.is(JsonKind::Array) ? text : fmt::format("{}={}", part.key(), text));
    }
    return "(" + joined(parts, ",") + ")";
}

struct Heading {
    std::vector<std::string> cells;
    char delimiter = 0;
    /// What follows it.
    Records body;
    std::vector<std::string> rowsAbove;
};

bool holdsNumbers(const Row& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) {
               return parseWithMark(cell, '.') || parseWithMark(cell, ',');
           }) >= 2;
}

/// The first of the rows near the top that score highest, by any delimiter. Absent where all score zero.
std::optional<Heading> findHeading(const Source& source,
                                   const std::function<std::ptrdiff_t(const Row&)>& scoreOf)
{
    constexpr int mostTitleRows = 50;
    const std::string_view whole = source.content;
    const std::string_view top = whole.substr(0, limits::megabyte);
    std::optional<Heading> best;
    std::ptrdiff_t bestScore = 0;
    for (const char delimiter : delimiters) {
        Records records(top, delimiter);
        std::vector<std::string> rowsAbove;
        for (int count = 0; count < mostTitleRows && !records.done(); ++count) {
            Row row = records.next();
            if (const std::ptrdiff_t score = scoreOf(row); score > bestScore) {
                bestScore = score;
                const Records body(whole.substr(top.size() - records.rest().size()), delimiter,
                                   records.line());
                best = Heading{std::move(row.cells), delimiter, body, rowsAbove};
            } else if (holdsNumbers(row)) {
                rowsAbove.push_back(row.place);
            }
        }
    }
    return best;
}

std::optional<Heading> findKnownHeading(const Source& source, const std::string& rules)
{
    return findHeading(source,
                       [&rules](const Row& row) { return headingScore(columnsOf(row.cells, rules)); });
}

/// A row of numbers is no heading, which also keeps decimal commas from passing for delimiters.
std::ptrdiff_t wordCount(const Row& row)
{
    const auto words = std::ranges::count_if(row.cells, [](const std::string& cell) {
        return !cell.empty() && cell.find_first_of("0123456789-") != 0;
    });
    return words >= 2 ? words : 0;
}

} // namespace

std::optional<Sheet> readDelimited(const Source& source, const std::string& columnRules,
                                   const Progress& progress)
{
    const std::optional<Heading> heading = findKnownHeading(source, columnRules);
    if (!heading) {
        return std::nullopt;
    }
    Sheet sheet{
        source.name, columnsOf(heading->cells, columnRules), {}, heading->delimiter, heading->rowsAbove};
    readRows(heading->body, heading->cells, sheet, progress);
    return sheet;
}

std::vector<Survey::Column> firstRowOf(const Source& source, const std::string& columnRules)
{
    std::optional<Heading> heading = findKnownHeading(source, columnRules);
    if (!heading) {
        heading = findHeading(source, wordCount);
    }
    if (!heading) {
        return {};
    }
    std::vector<std::string> examples;
    Records top(heading->body.rest().substr(0, limits::megabyte), heading->delimiter);
    while (examples.empty() && !top.done()) {
        examples = top.next().cells;
    }
    examples.resize(heading->cells.size());
    std::vector<Survey::Column> columns;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        if (!heading->cells[index].empty()) {
            columns.push_back({heading->cells[index], examples[index]});
        }
    }
    return columns;
}

std::vector<Survey::Column> firstRowOf(const Json& root)
{
    const std::vector<Json> items = root.is(JsonKind::Array) ? root.items() : std::vector<Json>();
    std::vector<Survey::Column> columns;
    if (!items.empty() && items.front().is(JsonKind::Object)) {
        for (const Json& member : items.front().members()) {
            if (columns.size() < mostColumns) {
                columns.push_back({std::string(member.key()), cellOf(member)});
            }
        }
    }
    return columns;
}

std::optional<Sheet> readJsonRows(const Json& root, const std::string& file, const std::string& columnRules,
                                  const Progress& progress)
{
    const std::vector<Json> items = root.is(JsonKind::Array) ? root.items() : std::vector<Json>();
    if (items.empty() || !items.front().is(JsonKind::Object)) {
        return std::nullopt;
    }
    std::vector<std::string> headings;
    std::map<std::string_view, std::size_t> columnOf;
    for (const Json& item : items) {
        progress.throwIfCancelled();
        for (const Json& member : item.members()) {
            if (columnOf.try_emplace(member.key(), headings.size()).second) {
                headings.emplace_back(member.key());
            }
        }
    }
    if (headings.size() > mostColumns) {
        root.fail(fmt::format("the table is over the limit of {} columns", mostColumns));
    }
    if (items.size() * headings.size() > limits::objects) {
        root.fail(fmt::format("the table is over the limit of {} cells", limits::objects));
    }
    // Unreal heads each row with its key under "Name", which has no spaces and is not for people to read.
    const auto isRowKey = [](const Json& item) {
        const std::vector<Json> members = item.members();
        return !members.empty() && members[0].key() == "Name" &&
               cellOf(members[0]).find(' ') == std::string::npos;
    };
    if (std::ranges::all_of(items, isRowKey)) {
        headings[0] = "---";
    }
    Sheet sheet{file, columnsOf(headings, columnRules), {}, 0};
    if (headingScore(sheet.columns) == 0) {
        return std::nullopt;
    }
    for (const Json& item : items) {
        progress.throwIfCancelled();
        Row row{fmt::format("[{}]", sheet.rows.size()), {}};
        for (const Json& member : item.members()) {
            const std::size_t index = columnOf[member.key()];
            if (!row.cell(index).empty()) {
                member.fail("this key is given twice");
            }
            row.cells.resize(std::max(row.cells.size(), index + 1));
            row.cells[index] = cellOf(member);
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

} // namespace kerbside::table
