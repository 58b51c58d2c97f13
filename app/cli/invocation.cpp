#include "app/cli/invocation.h"

#include "app/cli/terminal.h"
#include "app/storage/project_file.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/editing/generated_places.h"
#include "core/project/setting_list.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <fmt/core.h>

#include <charconv>

namespace kerbside::cli {
namespace {

std::vector<Option> optionsOf(const Command& command)
{
    std::vector<Option> options = command.options;
    options.push_back({{"json"}, "", "Print the result as JSON."});
    options.push_back({{"set"}, "KEY=VALUE", "Override a setting. May be repeated."});
    options.push_back({{"help", "h"}, "", "Show this help."});
    return options;
}

std::string helpFor(const Command& command)
{
    std::string help = fmt::format("Usage: kerbside-cli {} INPUT... [options]\n{}\n\nOptions:\n",
                                   command.name, command.summary);
    for (const Option& option : optionsOf(command)) {
        const std::string letter = option.names.size() > 1 ? "-" + option.names[1] + ", " : "";
        help += fmt::format("  {:<24} {}\n", fmt::format("{}--{} {}", letter, option.names[0], option.value),
                            option.help);
    }
    return help;
}

QStringList toQt(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts) {
        list << QString::fromStdString(text);
    }
    return list;
}

} // namespace

Invocation::Invocation(const Command& command, const std::vector<std::string>& arguments)
    : m_command(command.name), m_help(helpFor(command))
{
    const std::vector<Option> options = optionsOf(command);
    QCommandLineParser parser;
    for (const Option& option : options) {
        parser.addOption({toQt(option.names), {}, QString::fromStdString(option.value)});
    }
    if (!parser.parse(toQt({command.name}) + toQt(arguments))) {
        throw InputError(
            fmt::format("{} See kerbside-cli {} --help.", parser.errorText().toStdString(), command.name));
    }
    for (const Option& option : options) {
        if (const QString name = QString::fromStdString(option.names[0]); parser.isSet(name)) {
            m_values[option.names[0]] = option.value.empty() ? "" : parser.value(name).toStdString();
        }
    }
    for (const QString& input : parser.positionalArguments()) {
        m_inputs.push_back(input.toStdString());
    }
    for (const QString& assignment : parser.values("set")) {
        addSetting(assignment.toStdString());
    }
}

void Invocation::addSetting(const std::string& assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        throw InputError("--set", "", fmt::format("expected KEY=VALUE, not \"{}\"", assignment));
    }
    const std::string key(trimmed(std::string_view(assignment).substr(0, equals)));
    m_overrides[key] = assignment.substr(equals + 1);
    try {
        Settings trial = defaultSettings();
        applySetting(trial, key, m_overrides[key]);
    } catch (const InputError& error) {
        throw InputError("--set", "", error.what());
    }
}

std::optional<std::string> Invocation::value(const std::string& option) const
{
    const auto found = m_values.find(option);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

std::string Invocation::required(const std::string& option) const
{
    if (value(option).value_or("").empty()) {
        throw InputError(
            fmt::format("{} needs --{}. See kerbside-cli {} --help.", m_command, option, m_command));
    }
    return *value(option);
}

double Invocation::number(const std::string& option, double fallback, double lowest, double highest) const
{
    const std::optional<std::string> text = value(option);
    const std::optional<double> parsed = text ? parseNumber(*text) : fallback;
    if (!parsed || *parsed < lowest || *parsed > highest) {
        throw InputError(fmt::format("--{} cannot be \"{}\": expected a number from {} to {}", option,
                                     text.value_or(""), lowest, highest));
    }
    return *parsed;
}

std::uint64_t Invocation::wholeNumber(const std::string& option, std::uint64_t fallback, std::uint64_t lowest,
                                      std::uint64_t highest) const
{
    const std::string text = value(option).value_or(std::to_string(fallback));
    std::uint64_t parsed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), parsed);
    if (error != std::errc() || end != text.data() + text.size() || parsed < lowest || parsed > highest) {
        throw InputError(fmt::format("--{} cannot be \"{}\": expected a whole number from {} to {}", option,
                                     text, lowest, highest));
    }
    return parsed;
}

Project Invocation::project() const
{
    Project project = openWork(toQt(m_inputs)).work.project;
    for (const auto& [key, value] : m_overrides) {
        project.settings[key] = value;
    }
    return project;
}

std::shared_ptr<const Bake> Invocation::bakeInput() const
{
    if (m_inputs.empty()) {
        throw InputError(fmt::format("{} needs a project or a level file. See kerbside-cli {} --help.",
                                     m_command, m_command));
    }
    QElapsedTimer timer;
    timer.start();
    const Work work{openWork(toQt(m_inputs)).work.levels, project()};
    std::shared_ptr<const Level> level = readLevels(work);
    const double importMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    Bake result = *bake(std::move(level), work.project);
    if (result.graph->edges.empty()) {
        throw InputError(m_inputs.front(), "", "the town has no roads yet");
    }
    result.timings.insert(result.timings.begin(), {"import", importMs});
    // Never freed: the system takes a city back at exit far sooner than its destructors would give it up.
    static auto* const kept = new std::vector<std::shared_ptr<const Bake>>;
    return kept->emplace_back(std::make_shared<const Bake>(std::move(result)));
}

std::shared_ptr<const Bake> Invocation::bakeToDrive() const
{
    std::shared_ptr<const Bake> town = bakeInput();
    if (town->addressCount() == 0) {
        Project changed = project();
        if (const std::size_t count = generatePlaces(changed, *town); count > 0) {
            printMessage(fmt::format(
                "the level has no addresses, so rides run between {} generated along its streets", count));
            town = bake(town->source, changed, town.get());
        }
    }
    return town;
}

std::int32_t Invocation::minuteOfDay(const Bake& input) const
{
    const std::optional<std::string> text = value("at");
    const std::optional<std::int32_t> minute =
        text ? parseTimeOfDay(*text) : input.settings.fleet.clock.minuteAt(0);
    if (!minute) {
        throw InputError(fmt::format("--at cannot be \"{}\": expected a time of day such as 23:30", *text));
    }
    return *minute % minutesInDay;
}

OutputGuard Invocation::guardOutputs(const Bake& input, const std::vector<std::string>& outputs) const
{
    const SavedWork saved = openWork(toQt(m_inputs));
    const QString projectFile = saved.path.isEmpty() ? QString() : QString::fromStdString(m_inputs.front());
    OutputGuard guard(projectFile, saved.work, input.settings.exports);
    guard.protect(QString::fromStdString(value("run").value_or("")), "the run being reviewed");
    for (const std::string& option : outputs) {
        if (value(option)) {
            guard.claim(QString::fromStdString(required(option)));
        }
    }
    return guard;
}

} // namespace kerbside::cli
