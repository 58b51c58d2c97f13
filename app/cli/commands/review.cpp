// `review`: reviews a recorded run, and holds it to a studio's thresholds.
#include "app/cli/findings.h"
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/cli/thresholds.h"
#include "app/storage/run/run_file.h"
#include "app/storage/safe_file.h"
#include "core/base/text.h"
#include "core/report/html_report.h"
#include "core/run/trace_csv.h"
#include "importers/logs/game_log.h"

#include <QFileInfo>

#include <fmt/core.h>

#include <algorithm>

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

using TakeSamples = std::function<void(std::span<const Sample>)>;

/// A run file or a log, ready to be played.
struct Source {
    /// The town to review it in.
    std::shared_ptr<const Bake> bake;
    LogFacts facts;
    std::function<void(const TakeSamples&)> play;
    /// As `Recording::snapshot`.
    bool snapshot = false;
    std::vector<SignalChange> signalChanges;
};

Source logSource(const std::string& path, const std::shared_ptr<const Bake>& bake)
{
    const auto log = std::make_shared<const GameLog>(path, bake);
    return {bake, log->facts(), [log](const TakeSamples& take) { log->play(take); }};
}

/// It is reviewed in its own town, but by any `review.*` setting that the project or `--set` gives.
Source runFileSource(const std::string& path, const Bake& input, const SettingValues& settings)
{
    const auto run = std::make_shared<const Recording>(readRun(QString::fromStdString(path)));
    LogFacts facts{.format = "run file",
                   .names = run->facts.names,
                   .evidence = run->facts.evidence,
                   .samples = run->sampleCount(),
                   .rides = run->facts.rides,
                   .notes = run->facts.notes};
    facts.ridesCompleted = static_cast<std::size_t>(
        std::ranges::count_if(facts.rides, [](const Ride& ride) { return ride.completedAt.has_value(); }));
    std::ranges::copy(runDifferences(*run->bake, input), std::back_inserter(facts.notes));
    return {withReviewSettings(run->bake, settings), facts,
            [run](const TakeSamples& take) { run->play(take); }, run->snapshot, run->facts.signalChanges};
}

Exit runReview(const Invocation& invocation)
{
    const std::string path = invocation.required("run");
    const Thresholds thresholds(invocation);
    const std::shared_ptr<const Bake> input = invocation.bakeInput();
    invocation.guardOutputs(*input, {"report", "trace"});
    const Source source = isRunFile(QString::fromStdString(path))
                              ? runFileSource(path, *input, invocation.project().settings)
                              : logSource(path, input);
    const std::shared_ptr<const Bake>& bake = source.bake;
    const LogFacts& run = source.facts;
    for (const std::string& note : run.notes) {
        printMessage(fmt::format("{}: {}", path, note));
    }
    std::optional<SafeFile> trace;
    if (const std::optional<std::string> tracePath = invocation.value("trace")) {
        trace.emplace(QString::fromStdString(*tracePath));
        trace->write(traceHeader);
    }
    std::optional<SafeFile> report;
    if (const std::optional<std::string> reportPath = invocation.value("report")) {
        report.emplace(QString::fromStdString(*reportPath));
    }
    RunStudy study(bake, run.names, run.evidence);
    study.addSignals(source.signalChanges);
    const VehicleTypes types = vehicleTypes(bake->settings);
    source.play([&](std::span<const Sample> samples) {
        study.add(samples);
        if (trace) {
            trace->write(traceRows(samples, bake->level->frame, run.names, types));
        }
    });
    if (!source.snapshot) {
        study.finish();
    }
    if (trace) {
        trace->commit();
    }
    if (report) {
        const std::string title = QFileInfo(QString::fromStdString(path)).fileName().toStdString();
        report->write(htmlReport(study.report({title, run.names, run.evidence, run.rides, run.notes})));
        report->commit();
    }

    const Review& review = study.review();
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
        {{"run"}, "FILE", "A run file, a trace, a table, JSON Lines, an engine's log or SUMO's FCD output."},
        {{"report"}, "HTML", "Write a page with the map, the charts and the incidents."},
        {{"trace"}, "CSV", "Write the run as a trace, with the edges that it was matched to."}};
    Thresholds::addOptions(options);
    return {"review", "Reviews a recorded run, and says what went wrong and why.", options, runReview};
}

} // namespace kerbside::cli
