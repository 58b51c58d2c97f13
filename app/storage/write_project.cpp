#include "app/storage/project_fields.h"
#include "app/storage/project_text.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/format/json_writer.h"

#include <fmt/core.h>

#include <type_traits>

namespace kerbside {
namespace {

std::string inQuotes(std::string_view text)
{
    return std::string(trimmed(JsonWriter(Frame::Metres).text(text).finish()));
}

/// Writes the members of one object on one line.
class Writer {
public:
    template <class T>
    Writer& need(std::string_view key, const T& value)
    {
        m_members.push_back(inQuotes(key) + ": " + textOf(value));
        return *this;
    }

    template <class T>
    Writer& may(std::string_view key, const T& value)
    {
        return value == T() ? *this : need(key, value);
    }

    std::string text() const { return "{" + joined(m_members, ", ") + "}"; }

    /// Numbers are written in full, so that what is read back bakes to the same bytes.
    template <class T>
    static std::string textOf(const T& value)
    {
        if constexpr (std::is_arithmetic_v<T>) {
            return fmt::format("{}", value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return inQuotes(value);
        } else if constexpr (std::is_enum_v<T>) {
            return inQuotes(stored::wordsOf(value).at(static_cast<std::size_t>(value)));
        } else if constexpr (std::is_same_v<T, Vec2>) {
            return fmt::format("[{}, {}]", value.x + 0.0, value.y + 0.0);
        } else if constexpr (std::is_same_v<T, Vec3>) {
            return fmt::format("[{}, {}, {}]", value.x + 0.0, value.y + 0.0, value.z + 0.0);
        } else if constexpr (requires { value.has_value(); }) {
            return textOf(std::move(*value));
        } else if constexpr (requires { value.begin(); }) {
            std::vector<std::string> items;
            items.reserve(value.size());
            for (auto& item : value) {
                items.push_back(textOf(std::move(item)));
            }
            return "[" + joined(items, ", ") + "]";
        } else {
            Writer object;
            T copy = value;
            stored::fields(object, copy);
            return object.text();
        }
    }

private:
    std::vector<std::string> m_members;
};

std::string lineOf(Edit edit)
{
    Writer line;
    line.need("id", edit.id).need("edit", std::string(stored::editKinds.at(edit.what.index())));
    std::visit([&line](auto& what) { stored::fields(line, what); }, edit.what);
    return line.text();
}

/// Bare where that reads back as the same text.
std::string settingText(const std::string& value)
{
    const std::optional<double> number = parseNumber(value);
    const bool bare = value == "true" || value == "false" ||
                      (number && value != "-0" && fmt::format("{}", *number) == value);
    return bare ? value : inQuotes(value);
}

std::string block(std::string_view key, std::string_view brackets, const std::vector<std::string>& lines)
{
    const std::string inside = lines.empty() ? "" : "\n    " + joined(lines, ",\n    ") + "\n  ";
    return fmt::format("{}: {}{}{}", inQuotes(key), brackets[0], inside, brackets[1]);
}

} // namespace

std::string writeProjectText(const ProjectText& content)
{
    const Project& project = content.project;
    std::vector<std::string> levels;
    levels.reserve(content.levels.size());
    for (const std::string& level : content.levels) {
        levels.push_back(inQuotes(level));
    }
    std::vector<std::string> settings;
    settings.reserve(project.settings.size());
    for (const auto& [key, value] : project.settings) {
        settings.push_back(inQuotes(key) + ": " + settingText(value));
    }
    std::vector<std::string> edits;
    edits.reserve(project.edits.size());
    for (const Edit& edit : project.edits) {
        edits.push_back(lineOf(edit));
    }

    std::vector<std::string> members{R"("format": "kerbside-project")",
                                     fmt::format(R"("version": {})", projectVersion),
                                     block("levels", "[]", levels)};
    if (project.origin) {
        members.push_back(R"("origin": )" + Writer::textOf(project.origin));
    }
    if (project.underlay) {
        members.push_back(R"("underlay": )" + Writer::textOf(project.underlay));
    }
    if (project.fromFormat1) {
        members.emplace_back(R"("fromFormat1": true)");
    }
    members.push_back(block("settings", "{}", settings));
    members.push_back(block("edits", "[]", edits));
    return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

} // namespace kerbside
