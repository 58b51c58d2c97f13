// kerbside-cli: picks the command, and turns what goes wrong into one message and an exit code.
#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/safe_file.h"
#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QStringList>
#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

std::string overview(const std::vector<Command>& commands)
{
    std::string text =
        "Usage: kerbside-cli COMMAND INPUT... [options]\n"
        "Bakes a town for self-driving cabs. INPUT is a project, or one or more level files.\n\nCommands:\n";
    for (const Command& command : commands) {
        text += fmt::format("  {:<10} {}\n", command.name, command.summary);
    }
    return text + "\nEach takes --json, --set KEY=VALUE and --help.\n"
                  "Exit codes: 0 done, 1 a failed check or no route, 2 unusable input or arguments.\n";
}

Exit run(const std::vector<std::string>& arguments)
{
    const std::vector<Command> commands{bakeCommand(),      checkCommand(),  stopsCommand(),
                                        routeCommand(),     faresCommand(),  simulateCommand(),
                                        sizeCommand(),      stressCommand(), reviewCommand(),
                                        calibrateCommand(), exportCommand(), settingsCommand()};
    if (arguments.empty()) {
        throw InputError("no command was given. See kerbside-cli --help.");
    }
    const std::string& name = arguments.front();
    if (name == "--help" || name == "-h" || name == "help") {
        print(overview(commands));
        return Exit::Done;
    }
    if (name == "--version" || name == "-v") {
        printLine("kerbside-cli " KERBSIDE_VERSION);
        return Exit::Done;
    }
    const auto command =
        std::ranges::find_if(commands, [&name](const Command& known) { return known.name == name; });
    if (command == commands.end()) {
        throw InputError(fmt::format("there is no command \"{}\". See kerbside-cli --help.", name));
    }
    const Invocation invocation(*command, {arguments.begin() + 1, arguments.end()});
    if (invocation.wantsHelp()) {
        print(invocation.help());
        return Exit::Done;
    }
    return command->run(invocation);
}

} // namespace
} // namespace kerbside::cli

int main(int argc, char* argv[])
{
    using namespace kerbside;
    reportFileSizeLimit();
    cli::useUtf8Console();
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
    }
    try {
        return static_cast<int>(cli::run(arguments));
    } catch (const InputError& error) {
        cli::printMessage(error.what());
    } catch (const std::bad_alloc&) {
        cli::printMessage("there is not enough memory for this town");
    } catch (const std::exception& error) {
        cli::printMessage(std::string("this is a fault in Kerbside, not in the input: ") + error.what());
    }
    return static_cast<int>(cli::Exit::Unusable);
}
