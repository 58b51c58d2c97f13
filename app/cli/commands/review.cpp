// `review`: reviews a recorded run, and holds it to a studio's thresholds.
#include "app/cli/findings.h"
#include "app/cli/run_input.h"
#include "app/cli/terminal.h"
#include "app/cli/thresholds.h"
#include "app/storage/safe_file.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/report/html_report.h"
#include "core/report/junit.h"
#include "core/run/trace_csv.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::cli {
namespace {

void writeAlignment(JsonWriter& json, const std::optional<LogAlignment>& alignment)
{
    if (!alignment) {
        json.null();
        return;
    }
    const Similarity& change = alignment->change;
    json.beginObject().key("applied").flag(alignment->isApplied).key("scale").number(change.scale(), 7);
    json.key("rotationDeg").number(toDegrees(change.rotation())).key("shift").position(change.shift);
    json.key("shareOnLanes").number(alignment->share).key("medianErrorM").number(alignment->medianM).end();
}

std::string reviewJson(const RunInput& run, const RunStudy& study, const std::vector<std::string>& failures)
{
    const RunFacts& facts = run.facts;
    const Review& review = study.review();
    JsonWriter json(run.bake->level->frame);
    json.beginObject().key("format").text(run.format).key("vehicles").integer(facts.names.size());
    json.key("seconds").number(review.seconds()).key("matchedByPosition").flag(!facts.evidence.edges);
    json.key("ridesRequested").integer(facts.rides.size()).key("ridesCompleted");
    json.integer(
        std::ranges::count_if(facts.rides, [](const Ride& ride) { return ride.completedAt.has_value(); }));
    writeFindings(json, *run.bake, review);
    writeRides(json, *run.bake, facts.rides, facts.names);
    const ComfortMeter& comfort = study.comfort();
    json.key("comfort").beginObject().key("harshBraking").integer(comfort.count(JoltKind::HarshBraking));
    json.key("lurches").integer(comfort.count(JoltKind::Lurch));
    json.key("bumps").integer(comfort.count(JoltKind::Bump)).end();
    writeAlignment(json.key("alignment"), run.alignment);
    for (const auto& [key, sentences] : {std::pair("notes", &facts.notes), {"failures", &failures}}) {
        json.key(key).beginArray();
        for (const std::string& sentence : *sentences) {
            json.text(sentence);
        }
        json.end();
    }
    return json.end().finish();
}

void printReview(const RunInput& run, const RunStudy& study)
{
    const Review& review = study.review();
    printLine(fmt::format("Run      {} for {} s; {} ({})", counted(run.facts.names.size(), "vehicle"),
                          decimal(review.seconds(), 3), counted(review.fleetFigures().samples, "sample"),
                          run.format));
    printRides(*run.bake, run.facts.rides);
    const ComfortMeter& comfort = study.comfort();
    printLine(fmt::format("Comfort  {}, {} and {}",
                          counted(comfort.count(JoltKind::HarshBraking), "harsh stop"),
                          counted(comfort.count(JoltKind::Lurch), "lurch", "lurches"),
                          counted(comfort.count(JoltKind::Bump), "bump")));
    printFindings(*run.bake, review);
}

Exit runReview(const Invocation& invocation)
{
    const RunFiles files{invocation.inputs(), invocation.required("run")};
    const Thresholds thresholds(invocation);
    const std::shared_ptr<const Bake> input = invocation.bakeInput();
    invocation.guardOutputs(*input, {"report", "trace", "junit"});
    const RunInput run(invocation, input);
    const auto output = [&invocation](const char* option) {
        const std::optional<std::string> path = invocation.value(option);
        return path ? std::make_unique<SafeFile>(QString::fromStdString(*path)) : nullptr;
    };
    const std::unique_ptr<SafeFile> trace = output("trace");
    const std::unique_ptr<SafeFile> report = output("report");
    const std::unique_ptr<SafeFile> junit = output("junit");
    if (trace) {
        trace->write(traceHeader);
    }

    RunStudy study(run.bake, run.facts.names, run.facts.evidence);
    study.addSignals(run.facts.signalChanges);
    const VehicleTypes types = vehicleTypes(run.bake->settings);
    run.play([&](std::span<const Sample> samples) {
        study.add(samples);
        if (trace) {
            trace->write(traceRows(samples, run.bake->level->frame, run.facts.names, types));
        }
    });
    if (!run.snapshot) {
        study.finish();
    }
    const std::vector<std::string> failures = thresholds.failures(study.review(), run.facts.rides);
    if (trace) {
        trace->commit();
    }
    if (report) {
        report->write(htmlReport(study.report(run.facts), files, run.play));
        report->commit();
    }
    if (junit) {
        junit->write(junitReport(study.report(run.facts), files, {thresholds.kinds(), failures}));
        junit->commit();
    }

    if (invocation.wantsJson()) {
        print(reviewJson(run, study, failures));
    } else {
        printReview(run, study);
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
        {{"report"}, "HTML", "Write a page with the incidents by cause, the map and the charts."},
        {{"junit"}, "XML", "Write JUnit XML, with a test for each kind of incident."},
        {{"trace"}, "CSV", "Write the run as a trace, with the edges that it was matched to."}};
    Thresholds::addOptions(options);
    return {"review", "Reviews a recorded run, and says what went wrong and why.", options, runReview};
}

} // namespace kerbside::cli
