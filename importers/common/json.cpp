#include "importers/common/json.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/common/words.h"

#include <fmt/core.h>

namespace kerbside {

bool Json::is(JsonKind kind) const
{
    return m_file->m_values[m_index].kind == kind;
}

std::string_view Json::key() const
{
    return trimmed(m_file->textAt(m_file->m_values[m_index].key));
}

std::string_view Json::rawText() const
{
    return m_file->textAt(m_file->m_values[m_index].text);
}

double Json::number() const
{
    if (is(JsonKind::Number)) {
        return m_file->m_values[m_index].number;
    }
    const auto quoted = parseNumber(rawText());
    if (!quoted) {
        expected("a finite number");
    }
    return *quoted;
}

bool Json::flag() const
{
    const auto value = is(JsonKind::Array) || is(JsonKind::Object) ? std::nullopt : parseFlag(text());
    if (!value) {
        expected("true or false");
    }
    return *value;
}

std::string Json::text() const
{
    if (is(JsonKind::Array) || is(JsonKind::Object)) {
        expected("text");
    }
    const double value = m_file->m_values[m_index].number;
    if (is(JsonKind::Flag)) {
        return value != 0 ? "true" : "false";
    }
    if (is(JsonKind::Number) && rawText().empty()) {
        return fmt::format("{}", value);
    }
    return std::string(trimmed(rawText()));
}

std::vector<Json> Json::children() const
{
    std::vector<Json> found;
    const auto& values = m_file->m_values;
    for (std::size_t child = m_index + 1; child < values[m_index].end; child = values[child].end) {
        found.emplace_back(*m_file, child);
    }
    return found;
}

std::vector<Json> Json::items() const
{
    if (!is(JsonKind::Array)) {
        expected("a list in square brackets");
    }
    return children();
}

std::vector<Json> Json::members() const
{
    if (!is(JsonKind::Object)) {
        expected("an object in curly brackets");
    }
    return children();
}

std::optional<Json> Json::find(std::string_view key) const
{
    std::optional<Json> found;
    for (const Json& member : members()) {
        if (sameWord(member.key(), key) && !member.is(JsonKind::Null)) {
            if (found) {
                member.fail("this key is given twice");
            }
            found = member;
        }
    }
    return found;
}

Json Json::require(std::string_view key) const
{
    const auto found = find(key);
    if (!found) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return *found;
}

std::string Json::path() const
{
    std::string path;
    const auto& values = m_file->m_values;
    for (std::size_t parent = 0; parent != m_index;) {
        std::size_t child = parent + 1;
        std::size_t position = 0;
        for (; values[child].end <= m_index; child = values[child].end) {
            ++position;
        }
        if (values[parent].kind == JsonKind::Array) {
            path += fmt::format("[{}]", position);
        } else {
            path += fmt::format("{}{}", path.empty() ? "" : ".", Json(*m_file, child).key());
        }
        parent = child;
    }
    return path;
}

void Json::fail(const std::string& cause) const
{
    throw InputError(m_file->m_name, path(), cause);
}

void Json::expected(std::string_view what) const
{
    std::string found = "null";
    if (is(JsonKind::Array)) {
        found = "a list of " + counted(children().size(), "value");
    } else if (is(JsonKind::Object)) {
        found = "an object";
    } else if (!is(JsonKind::Null)) {
        found = is(JsonKind::Text) ? excerpt(rawText()) : text();
    }
    fail(fmt::format("expected {}, found {}", what, found));
}

} // namespace kerbside
