#include "core/report/provenance.h"

#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/graph/graph_hash.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// Each reads "key=value".
std::vector<std::string> changedSettings(const Settings& settings)
{
    std::vector<std::string> changed;
    for (const SettingSpec& spec : allSettings()) {
        const std::string value = spec.read(settings);
        if (value != spec.read(defaultSettings()) && !spec.key.starts_with("export.")) {
            changed.push_back(spec.key + "=" + value);
        }
    }
    return changed;
}

std::string commandFor(const RunReport& report, const RunFiles& files)
{
    const RunFacts& facts = report.facts;
    std::string command = facts.seed ? "kerbside-cli simulate" : "kerbside-cli review";
    for (const std::string& input : files.inputs) {
        command += " " + shellWord(input);
    }
    if (facts.seed) {
        command += fmt::format(" --cabs {} --seconds {} --seed {}",
                               std::ranges::count(facts.roles, VehicleRole::Cab), decimal(report.span.toT, 3),
                               *facts.seed);
    } else {
        command += " --run " + shellWord(files.run);
    }
    for (const std::string& setting : changedSettings(report.bake->settings)) {
        command += " --set " + shellWord(setting);
    }
    return command;
}

} // namespace

std::string shellWord(const std::string& text)
{
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("./-_=:+").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return text;
    }
    if (text.find_first_of("\"$`\\!") == std::string::npos) {
        return '"' + text + '"';
    }
    std::string quoted = "'";
    for (const char letter : text) {
        quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return quoted + "'";
}

std::vector<NamedText> provenanceOf(const RunReport& report, const RunFiles& files)
{
    const Settings& settings = report.bake->settings;
    const std::optional<std::uint64_t>& seed = report.facts.seed;
    const std::vector<std::string> changed = changedSettings(settings);
    return {
        {"Project", joined(files.inputs, ", ") + (files.unsaved ? ", with changes that are not saved" : "")},
        {"Seed", seed ? std::to_string(*seed) : "Not recorded"},
        {"Driver", seed ? settingWithKey("driver.profile")->read(settings) : "Not recorded"},
        {"Changed settings", changed.empty() ? "None" : joined(changed, "; ")},
        {"Graph hash", graphHash(*report.bake->graph)},
        {seed ? "Repeat the run" : "Repeat the review", commandFor(report, files)}};
}

} // namespace kerbside
