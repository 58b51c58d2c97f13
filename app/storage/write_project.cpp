#include "app/storage/project_text.h"
#include "app/storage/stored_writer.h"
#include "core/base/units.h"

#include <algorithm>

namespace kerbside {
namespace {

using stored::block;
using stored::inQuotes;
using stored::Writer;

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
    const auto addList = [&members]<class Item>(std::string_view key, const std::vector<Item>& items) {
        std::vector<std::string> lines;
        std::ranges::transform(items, std::back_inserter(lines), &Writer::textOf<Item>);
        if (!lines.empty()) {
            members.push_back(block(key, "[]", lines));
        }
    };
    addList("buildings", project.buildings);
    addList("junctions", project.junctions);
    addList("busRoutes", project.busRoutes);
    addList("zones", project.zones);
    addList("fixedFares", project.fixedFares);
    if (!project.bounds.empty()) {
        members.push_back(R"("bounds": )" + Writer::textOf(project.bounds));
    }
    return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

} // namespace kerbside
