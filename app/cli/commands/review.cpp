// `review`: reviews a recorded run, and holds it to a studio's thresholds.
#include "app/cli/findings.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/cli/thresholds.h"
#include "app/storage/safe_file.h"
#include "core/base/text.h"
#include "core/export/trace_csv.h"
#include "importers/logs/game_log.h"

#include <fmt/core.h>

namespace kerbside::cli {
namespace {

std::string reviewJson(const Bake& bake, const LogFacts& run, const Review& review,
                       const std::vector<std::string>& failures)
{
    JsonWriter json(bake.level->frame);
    json.beginObject().key("format").text(run.format).key("vehicles").integer(run.names.size());
    json.key("seconds").number(review.seconds()).key("matchedByPosition").flag(!run.evidence.edges);
    json.key("ridesRequested").integer(run.rides.size()).key("ridesCompleted").integer(run.ridesCompleted);
    writeFindings(json, bake, review);
    writeRides(json, bake, run.rides, run.names);
    for (const auto& [key, sentences] : {std::pair("notes", &run.notes), {"failures", &failures}}) {
        json.key(key).beginArray();
        for (const std::string& sentence : *sentences) {
            json.text(sentence);
        }
        json.end();
    }
    return json.end().finish();
}

void printReview(const Bake& bake, const LogFacts& run, const Review& review)
{
    printLine(fmt::format("Run      {} for {} s; {} ({})", counted(run.names.size(), "vehicle"),
                          decimal(review.seconds(), 3), counted(run.samples, "sample"), run.format));
    printRides(bake, run.rides);
    printFindings(bake, review);
}

Exit runReview(const Invocation& invocation)
{
    const std::string path = invocation.required("run");
    const Thresholds thresholds(invocation);
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const GameLog log(path, bake);
    const LogFacts& run = log.facts();
    for (const std::string& note : run.notes) {
        printMessage(fmt::format("{}: {}", path, note));
    }
    Review review(bake, run.names, run.evidence);
    std::optional<SafeFile> trace;
    if (const std::optional<std::string> tracePath = invocation.value("trace")) {
        trace.emplace(QString::fromStdString(*tracePath));
        trace->write(traceHeader);
    }
    log.play([&](std::span<const Sample> samples) {
        review.add(samples);
        if (trace) {
            trace->write(traceRows(samples, bake->level->frame, run.names));
        }
    });
    review.finish();
    if (trace) {
        trace->commit();
    }

    const std::vector<std::string> failures = thresholds.failures(review, run.rides);
    if (invocation.wantsJson()) {
        print(reviewJson(*bake, run, review, failures));
    } else {
        printReview(*bake, run, review);
    }
    for (const std::string& failure : failures) {
        printMessage(failure);
    }
    return failures.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

Command reviewCommand()
{
    std::vector<Option> options{
        {{"run"}, "FILE", "The run: a trace, a table, JSON Lines, an engine's log or SUMO's FCD output."},
        {{"trace"}, "CSV", "Write the run as a trace, with the edges that it was matched to."}};
    Thresholds::addOptions(options);
    return {"review", "Reviews a recorded run, and says what went wrong and why.", options, runReview};
}

} // namespace kerbside::cli
