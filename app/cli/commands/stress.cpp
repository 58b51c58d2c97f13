// `stress`: drives every edge from a clean start and from bad entries.
#include "core/stress/stress.h"

#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kerbside::cli {
namespace {

std::string driverName(const Bake& bake)
{
    return settingWithKey("driver.profile")->read(bake.settings);
}

const Road& roadOf(const Bake& bake, const StressFailure& failure)
{
    return bake.level->roads[bake.graph->edges[failure.edge].road];
}

std::string reportJson(const Bake& bake, const StressReport& report)
{
    JsonWriter json(bake.level->frame);
    json.beginObject().key("driver").text(driverName(bake));
    json.key("runs").integer(report.runs).key("failures").integer(report.failures.size());
    json.key("entries").beginArray();
    for (const StressEntry& entry : stressEntries) {
        json.text(entry.name);
    }
    json.end().key("cases").beginArray();
    for (const StressFailure& failure : report.failures) {
        json.beginObject().key("edge").id(failure.edge).key("kind").text(failure.kind);
        json.key("entry")
            .text(stressEntries.at(failure.entry).name)
            .key("road")
            .text(roadOf(bake, failure).id);
        json.key("t").number(failure.t).key("pos").position(failure.pos);
        json.key("message").text(failure.message).end();
    }
    return json.end().end().finish();
}

void printReport(const Bake& bake, const StressReport& report)
{
    constexpr std::size_t mostListed = 20;
    printLine(fmt::format("Stress   {} of {} by the {} driver: {}", counted(report.runs, "run"),
                          counted(bake.graph->edges.size(), "edge"), driverName(bake),
                          report.failures.empty() ? "all passed"
                                                  : fmt::format("{} failed", report.failures.size())));
    for (std::size_t entry = 0; entry < stressEntries.size(); ++entry) {
        std::map<std::string_view, std::size_t> ofKind;
        for (const StressFailure& failure : report.failures) {
            if (failure.entry == entry) {
                ++ofKind[failure.kind];
            }
        }
        std::vector<std::string> counts;
        counts.reserve(ofKind.size());
        for (const auto& [kind, count] : ofKind) {
            counts.push_back(fmt::format("{} {}", count, kind));
        }
        printLine(fmt::format("  {:<13} {}", stressEntries.at(entry).name,
                              counts.empty() ? "passed" : joined(counts, ", ")));
    }
    for (std::size_t i = 0; i < std::min(report.failures.size(), mostListed); ++i) {
        const StressFailure& failure = report.failures[i];
        printLine(fmt::format("[{}] edge {} of {}, entered {}, at {}: {}", failure.kind, failure.edge.index(),
                              roadLabel(roadOf(bake, failure)), stressEntries.at(failure.entry).words,
                              showPosition(bake, failure.pos), failure.message));
    }
    if (report.failures.size() > mostListed) {
        printLine(fmt::format("… and {} more. --json lists them all.", report.failures.size() - mostListed));
    }
}

Exit runStress(const Invocation& invocation)
{
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    const StressReport report = stress(*bake);
    if (invocation.wantsJson()) {
        print(reportJson(*bake, report));
    } else {
        printReport(*bake, report);
    }
    return report.failures.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

Command stressCommand()
{
    return {
        "stress", "Drives every edge from bad entry states, and exits 1 if any run fails.", {}, runStress};
}

} // namespace kerbside::cli
