#include "importers/logs/keyed_line.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/table/records.h"

#include <algorithm>

namespace kerbside::logs {
namespace {

bool isSingle(const Json& value)
{
    return !value.is(JsonKind::Object) && !value.is(JsonKind::Array);
}

/// A comma between digits is part of a number. An equals sign shows that the text was a key.
std::size_t endOfValue(std::string_view text)
{
    constexpr std::string_view between = " ,;\t|=";
    const auto isDigit = [text](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    std::size_t end = text.find_first_of(between);
    while (end < text.size() && text[end] == ',' && isDigit(end - 1) && isDigit(end + 1)) {
        end = text.find_first_of(between, end + 1);
    }
    return std::min(end, text.size());
}

std::optional<JsonFile> parsed(std::string_view line)
{
    try {
        return std::optional<JsonFile>(std::in_place, Source{.content = std::string(line)});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

const LogColumn& KeyedLine::columnCalled(std::string_view key)
{
    if (const auto known = m_columns.find(key); known != m_columns.end()) {
        return known->second;
    }
    // An engine's other messages may have any number of keys.
    LogColumn column = logColumnCalled(key, m_rules);
    if (column.field == Field::Other && m_columns.size() > table::mostColumns) {
        return m_other;
    }
    return m_columns.emplace(key, std::move(column)).first->second;
}

void KeyedLine::addMembers(const Json& object, const std::string& path, LogRow& row)
{
    for (const Json& member : object.members()) {
        const std::string key = path + std::string(member.key());
        if (member.is(JsonKind::Object)) {
            addMembers(member, key + '.', row);
            continue;
        }
        const LogColumn& column = columnCalled(key);
        if (column.field == Field::Other) {
            continue;
        }
        std::string& text = m_texts.emplace_back(isSingle(member) ? member.text() : "");
        for (const Json& item : isSingle(member) ? std::vector<Json>() : member.items()) {
            text += (isSingle(item) ? item.text() : "?") + ' ';
        }
        row.set(column, text);
    }
}

std::optional<LogRow> KeyedLine::readJson(std::string_view line)
{
    // The lines of a list that is written one object to a line end in commas.
    line.remove_suffix(line.ends_with(',') ? 1 : 0);
    const std::optional<JsonFile> file = parsed(line);
    if (!file || !file->root().is(JsonKind::Object)) {
        return std::nullopt;
    }
    m_texts.clear();
    LogRow row;
    addMembers(file->root(), "", row);
    return row;
}

LogRow KeyedLine::readPairs(std::string_view line)
{
    LogRow row{.groupsThousands = true};
    for (std::size_t equals = line.find('='); equals != std::string_view::npos; equals = line.find('=')) {
        std::string_view key = line.substr(0, equals);
        key.remove_prefix(key.find_last_of(" ,;\t|(") + 1);
        line.remove_prefix(equals + 1);
        const bool wrapped = line.starts_with('"') || line.starts_with('(');
        const std::size_t end =
            wrapped ? std::min(line.find(line[0] == '(' ? ')' : '"', 1), line.size()) : endOfValue(line);
        const std::string_view value = line.substr(0, end).substr(wrapped ? 1 : 0);
        // Unreal prints a vector as "X=1 Y=2 Z=3", so "pos=X=1" is the start of one.
        if (wrapped || !line.substr(end).starts_with('=')) {
            row.set(columnCalled(key), trimmed(value));
            line.remove_prefix(end);
        }
    }
    return row;
}

} // namespace kerbside::logs
