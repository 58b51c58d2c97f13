#include "app/cli/run_input.h"

#include "app/cli/terminal.h"
#include "app/storage/run/run_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {

RunInput::RunInput(const Invocation& invocation, const std::shared_ptr<const Bake>& input) : bake(input)
{
    const std::string path = invocation.required("run");
    if (isRunFile(QString::fromStdString(path))) {
        const auto run = std::make_shared<const Recording>(readRun(QString::fromStdString(path)));
        bake = withReviewSettings(run->bake, invocation.project().settings);
        facts = run->facts;
        std::ranges::copy(runDifferences(*run->bake, *input), std::back_inserter(facts.notes));
        format = "run file";
        play = [run](const TakeSamples& take) { run->play(take); };
        snapshot = run->snapshot;
    } else {
        const auto log = std::make_shared<const GameLog>(path, bake);
        facts = factsOf(log->facts(), path);
        format = log->facts().format;
        alignment = log->facts().alignment;
        play = [log](const TakeSamples& take) { log->play(take); };
    }
    for (const std::string& note : facts.notes) {
        printMessage(fmt::format("{}: {}", path, note));
    }
}

} // namespace kerbside::cli
