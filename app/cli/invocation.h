// A command's parsed arguments, and the town that they name.
#pragma once

#include "app/cli/command.h"
#include "app/storage/output_guard.h"
#include "core/bake.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kerbside::cli {

/// Everything here throws InputError for an argument that cannot be used.
class Invocation {
public:
    /// `arguments` are those after the command's name.
    Invocation(const Command& command, const std::vector<std::string>& arguments);

    bool wantsHelp() const { return m_values.contains("help"); }
    const std::string& help() const { return m_help; }
    bool wantsJson() const { return m_values.contains("json"); }

    /// By an option's first name.
    std::optional<std::string> value(const std::string& option) const;
    std::string required(const std::string& option) const;
    double number(const std::string& option, double fallback, double lowest, double highest) const;
    std::uint64_t wholeNumber(const std::string& option, std::uint64_t fallback, std::uint64_t lowest,
                              std::uint64_t highest) const;

    const std::vector<std::string>& inputs() const { return m_inputs; }
    /// That of the input, if it is a project, with each `--set` over it.
    Project project() const;
    /// Imports the inputs and bakes them. The import's time is the bake's first timing.
    std::shared_ptr<const Bake> bakeInput() const;
    /// The same, with generated addresses where the level has none.
    std::shared_ptr<const Bake> bakeToDrive() const;
    /// The minute of the day that `--at` gives, or else that at which the town's clock starts.
    std::int32_t minuteOfDay(const Bake& input) const;
    /// Protects the inputs, all that they name, and the file of `--run`. Has claimed the paths of whichever
    /// of the options `outputs` were given, so throws if one would replace an input or another.
    OutputGuard guardOutputs(const Bake& input, const std::vector<std::string>& outputs) const;

private:
    void addSetting(const std::string& assignment);

    std::string m_command;
    std::string m_help;
    std::map<std::string, std::string> m_values;
    std::vector<std::string> m_inputs;
    SettingValues m_overrides;
};

} // namespace kerbside::cli
