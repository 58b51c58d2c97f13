// What a command declares about itself, and the list of commands.
#pragma once

#include <string>
#include <vector>

namespace kerbside::cli {

class Invocation;

enum class Exit { Done = 0, Failed = 1, Unusable = 2 };

struct Option {
    /// Without dashes. A second name may be a single letter.
    std::vector<std::string> names;
    /// What its value stands for, or empty for a flag.
    std::string value;
    std::string help;
};

struct Command {
    std::string name;
    std::string summary;
    /// Besides --json and --set.
    std::vector<Option> options;
    Exit (*run)(const Invocation&) = nullptr;
};

Command bakeCommand();
Command checkCommand();
Command stopsCommand();
Command routeCommand();
Command faresCommand();
Command simulateCommand();
Command sizeCommand();
Command reviewCommand();
Command calibrateCommand();
Command stressCommand();
Command exportCommand();
Command settingsCommand();

} // namespace kerbside::cli
