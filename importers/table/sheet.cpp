#include "importers/table/sheet.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"

#include <fmt/core.h>

#include <algorithm>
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

} // namespace

std::optional<Sheet> readDelimited(const Source& source, const std::string& columnRules)
{
    constexpr int mostTitleRows = 50;
    Sheet sheet{source.name, {}, {}, 0};
    std::optional<Records> body;
    std::vector<std::string> headings;
    for (const char delimiter : delimiters) {
        Records records(source.content, delimiter);
        for (int count = 0; count < mostTitleRows && !records.done(); ++count) {
            Row row = records.next();
            std::vector<Column> columns = columnsOf(row.cells, columnRules);
            if (headingScore(columns) > headingScore(sheet.columns)) {
                sheet.columns = std::move(columns);
                sheet.delimiter = delimiter;
                headings = std::move(row.cells);
                body = records;
            }
        }
    }
    if (!body) {
        return std::nullopt;
    }
    readRows(*body, headings, sheet);
    return sheet;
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
