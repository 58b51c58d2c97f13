#include "importers/table/sheet.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"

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

void readRows(Records records, const std::vector<std::string>& headings, Sheet& sheet)
{
    while (!records.done()) {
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
        if ((sheet.rows.size() + 1) * headings.size() > limits::objects) {
            throw InputError(sheet.file, row.place,
                             fmt::format("the table is over the limit of {} cells", limits::objects));
        }
        row.cells.resize(headings.size());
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
};

/// The first of the rows near the top that score highest, by any delimiter. Absent where all score zero.
std::optional<Heading> findHeading(const Source& source,
                                   const std::function<std::ptrdiff_t(const Row&)>& scoreOf)
{
    constexpr int mostTitleRows = 50;
    std::optional<Heading> best;
    std::ptrdiff_t bestScore = 0;
    for (const char delimiter : delimiters) {
        Records records(source.content, delimiter);
        for (int count = 0; count < mostTitleRows && !records.done(); ++count) {
            Row row = records.next();
            if (const std::ptrdiff_t score = scoreOf(row); score > bestScore) {
                bestScore = score;
                best = Heading{std::move(row.cells), delimiter, records};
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

std::optional<Sheet> readDelimited(const Source& source, const std::string& columnRules)
{
    const std::optional<Heading> heading = findKnownHeading(source, columnRules);
    if (!heading) {
        return std::nullopt;
    }
    Sheet sheet{source.name, columnsOf(heading->cells, columnRules), {}, heading->delimiter};
    readRows(heading->body, heading->cells, sheet);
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
    while (examples.empty() && !heading->body.done()) {
        examples = heading->body.next().cells;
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

std::optional<Sheet> readJsonRows(const Json& root, const std::string& file, const std::string& columnRules)
{
    const std::vector<Json> items = root.is(JsonKind::Array) ? root.items() : std::vector<Json>();
    if (items.empty() || !items.front().is(JsonKind::Object)) {
        return std::nullopt;
    }
    std::vector<std::string> headings;
    std::map<std::string_view, std::size_t> columnOf;
    for (const Json& item : items) {
        for (const Json& member : item.members()) {
            if (columnOf.try_emplace(member.key(), headings.size()).second) {
                headings.emplace_back(member.key());
            }
        }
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
    for (const Json& item : items) {
        Row row{fmt::format("[{}]", sheet.rows.size()), std::vector<std::string>(headings.size())};
        for (const Json& member : item.members()) {
            row.cells[columnOf[member.key()]] = cellOf(member);
        }
        sheet.rows.push_back(std::move(row));
    }
    return headingScore(sheet.columns) > 0 ? std::optional(std::move(sheet)) : std::nullopt;
}

} // namespace kerbside::table
