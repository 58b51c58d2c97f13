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
    if (!project.buildings.empty()) {
        std::vector<std::string> buildings;
        std::ranges::transform(project.buildings, std::back_inserter(buildings),
                               &Writer::textOf<DrawnBuilding>);
        members.push_back(block("buildings", "[]", buildings));
    }
    if (!project.bounds.empty()) {
        members.push_back(R"("bounds": )" + Writer::textOf(project.bounds));
    }
    return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

} // namespace kerbside
