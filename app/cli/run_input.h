// The run file or the log that `--run` names, ready to be played.
#pragma once

#include "app/cli/invocation.h"
#include "core/report/run_report.h"
#include "core/run/play_run.h"
#include "importers/logs/game_log.h"

namespace kerbside::cli {

struct RunInput {
    /// Prints the run's notes. A run file is reviewed in its own town, but by any `review.*` setting that the
    /// project or `--set` gives.
    RunInput(const Invocation& invocation, const std::shared_ptr<const Bake>& input);

    /// The town to review it in.
    std::shared_ptr<const Bake> bake;
    RunFacts facts;
    /// As `LogFacts::format`, or "run file".
    std::string format;
    std::optional<LogAlignment> alignment;
    PlayRun play;
    /// As `Recording::snapshot`.
    bool snapshot = false;
};

} // namespace kerbside::cli
