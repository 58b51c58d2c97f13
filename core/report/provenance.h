// Where a run came from, and the command that repeats it.
#pragma once

#include "core/report/run_report.h"

namespace kerbside {

/// The files behind a review, as a command line would name them.
struct RunFiles {
    /// The project, or else its level files.
    std::vector<std::string> inputs;
    /// Empty for the live simulation.
    std::string run;
    /// The editor has changes that are not in `inputs`.
    bool unsaved = false;
};

struct NamedText {
    std::string name;
    std::string text;
};

/// The project, seed, driver, changed settings, graph hash and command.
std::vector<NamedText> provenanceOf(const RunReport& report, const RunFiles& files);

/// One word of a command line. Double quotes are used where they will do, since Windows knows no others.
std::string shellWord(const std::string& text);

} // namespace kerbside
