// `bake` and `check`: the counts, the routing, the fare spread and the problems.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/baseline_file.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/export/json_parts.h"
#include "core/export/street_json.h"
#include "core/level/rings.h"

#include <fmt/core.h>

#include <limits>

namespace kerbside::cli {
namespace {

/// Absent without a baseline.
using Known = std::optional<BaselineMatch>;

std::size_t newErrors(const Bake& bake, const Known& known)
{
    return bake.problemCount(Severity::Error) - (known ? known->known : 0);
}

void writeProblem(JsonWriter& json, const Bake& bake, const Problem& problem,
                  std::optional<bool> inBaseline = {})
{
    json.beginObject();
    json.key("severity").text(severityName(problem.severity));
    json.key("code").text(problem.code);
    json.key("message").text(problem.message);
    // A problem of the whole town is placed at its first junction, so that `pos` is always a position.
    json.key("pos").position(problem.pos.value_or(bake.graph->junctions[JunctionId(0)].pos));
    json.key("located").flag(problem.pos.has_value());
    json.key("fix").text(problem.fix);
    if (!problem.cause.empty()) {
        json.key("cause").text(problem.cause);
    }
    if (problem.gapM) {
        json.key("gapM").number(*problem.gapM);
    }
    if (!problem.edit.empty()) {
        json.key("edit").text(problem.edit);
    }
    if (problem.road) {
        json.key("roadId").text(bake.level->roads[problem.road].id);
    }
    if (problem.place) {
        json.key("placeId").text(bake.level->places[problem.place].id);
    }
    if (inBaseline) {
        json.key("inBaseline").flag(*inBaseline);
    }
    json.end();
}

std::string bakeJson(const Bake& bake, const Known& known)
{
    const Graph& graph = *bake.graph;
    const RoutingSummary& routing = bake.routing->summary;
    JsonWriter json(bake.level->frame);
    json.beginObject();
    json.key("frame").text(frameName(bake.level->frame));
    json.key("driveOn").text(sideName(bake.settings.rules.driveOn));
    json.key("graphHash").text(graphHash(graph));
    json.key("roads").integer(bake.level->roads.size());
    json.key("junctions").integer(graph.junctions.size());
    json.key("edges").integer(graph.edges.size());
    json.key("lanes").integer(graph.laneCount());
    json.key("signals").integer(graph.signalSets.size());
    json.key("turns").integer(graph.turns.size());
    json.key("waypoints").integer(graph.waypointCount());
    json.key("addresses").integer(bake.addressCount());
    json.key("landmarks").integer(bake.landmarkCount());
    json.key("buildings").integer(buildingCount(*bake.level));
    json.key("served").integer(bake.stops->served);
    json.key("routing").beginObject().key("pairs").integer(routing.pairs);
    json.key("unroutable").integer(routing.unroutable).key("longestHops").integer(routing.longestHops).end();
    writeSpread(json.key("fares"), bake.fares, *bake.judged);
    writeVehicleTypes(json, bake, false);
    writeBusRoutes(json, bake);
    if (known) {
        json.key("baseline").beginObject().key("known").integer(known->known);
        json.key("mended").integer(known->mended).key("new").integer(newErrors(bake, known)).end();
    }
    json.key("problems").beginArray();
    for (std::size_t i = 0; i < bake.problems.size(); ++i) {
        writeProblem(json, bake, bake.problems[i],
                     known ? std::optional<bool>(known->isKnown[i]) : std::nullopt);
    }
    json.end().key("ignored").beginArray();
    for (const Problem& problem : bake.ignored) {
        writeProblem(json, bake, problem);
    }
    json.end().key("skipped").beginArray();
    for (const Skipped& skipped : bake.level->skipped) {
        json.beginObject()
            .key("kind")
            .text(skipped.kind)
            .key("reason")
            .text(skipped.reason)
            .key("ids")
            .beginArray();
        for (const std::string& id : skipped.ids) {
            json.text(id);
        }
        json.end().end();
    }
    json.end().key("timingsMs").beginObject();
    for (const StageTime& time : bake.timings) {
        json.key(time.stage).number(time.milliseconds);
    }
    return json.key("total").number(bake.milliseconds()).end().end().finish();
}

void printSummary(const Bake& bake)
{
    const Graph& graph = *bake.graph;
    const RoutingSummary& routing = bake.routing->summary;
    printLine(fmt::format("Level    {} ({} frame, driving on the {}), baked in {:.0f} ms", bake.level->source,
                          frameName(bake.level->frame), sideName(bake.settings.rules.driveOn),
                          bake.milliseconds()));
    printLine(fmt::format("Graph    {}, {}, {}, {}", counted(graph.junctions.size(), "junction"),
                          counted(graph.edges.size(), "edge"), counted(graph.turns.size(), "turn"),
                          counted(graph.waypointCount(), "waypoint")));
    printLine(
        fmt::format("Streets  {}, {}", counted(graph.laneCount(), "lane"),
                    counted(graph.signalSets.size(), "junction with signals", "junctions with signals")));
    printLine(fmt::format("Stops    {} of {} served, {}", bake.stops->served,
                          counted(bake.addressCount(), "address", "addresses"),
                          counted(bake.landmarkCount(), "landmark")));
    printLine(
        fmt::format("Routing  {} junction pairs, {} unroutable{}", routing.pairs, routing.unroutable,
                    routing.longestHops ? fmt::format(", the longest {} edges", *routing.longestHops) : ""));
    printLine("Fares    " + bake.judged->describe());
    if (bake.fares.pairs > 0) {
        printLine("         " + showSpread(bake, bake.fares));
    }
    printLine(fmt::format("Problems {}, {}, {}", counted(bake.problemCount(Severity::Error), "error"),
                          counted(bake.problemCount(Severity::Warning), "warning"),
                          counted(bake.problemCount(Severity::Note), "note")));
}

void printProblems(const Bake& bake, std::size_t mostPerCode, const Known& known)
{
    if (known) {
        printLine(fmt::format("Baseline {} known and not listed, {} mended, {} new",
                              counted(known->known, "error"), known->mended, newErrors(bake, known)));
    }
    std::map<std::string, std::size_t> seen;
    for (std::size_t i = 0; i < bake.problems.size(); ++i) {
        const Problem& problem = bake.problems[i];
        if (!(known && known->isKnown[i]) && ++seen[problem.code] <= mostPerCode) {
            printLine(fmt::format("  {} [{}]{}: {}{}{}", severityName(problem.severity), problem.code,
                                  problem.pos ? " at " + showPosition(bake, *problem.pos) : "",
                                  withFullStop(problem.message), problem.fix.empty() ? "" : " ",
                                  problem.fix));
        }
    }
    for (const auto& [code, count] : seen) {
        if (count > mostPerCode) {
            printLine(
                fmt::format("  and {} more [{}]; check or --json lists them all", count - mostPerCode, code));
        }
    }
}

void report(const Invocation& invocation, const Bake& bake, std::size_t mostPerCode, const Known& known = {})
{
    if (invocation.wantsJson()) {
        print(bakeJson(bake, known));
    } else {
        printSummary(bake);
        printProblems(bake, mostPerCode, known);
    }
}

Exit runBake(const Invocation& invocation)
{
    constexpr std::size_t mostPerCode = 5;
    report(invocation, *invocation.bakeInput(), mostPerCode);
    return Exit::Done;
}

Exit runCheck(const Invocation& invocation)
{
    std::optional<Baseline> baseline;
    if (invocation.value("baseline")) {
        baseline = readBaseline(QString::fromStdString(invocation.required("baseline")));
    }
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    if (invocation.value("write-baseline")) {
        invocation.guardOutputs(*bake, {"write-baseline"});
        const Baseline present = baselineOf(*bake);
        writeBaseline(present, QString::fromStdString(invocation.required("write-baseline")));
        baseline = baseline.value_or(present);
    }
    const Known known = baseline ? Known(matchBaseline(*bake, *baseline)) : std::nullopt;
    report(invocation, *bake, std::numeric_limits<std::size_t>::max(), known);
    const std::size_t errors = newErrors(*bake, known);
    if (errors > 0) {
        printMessage("check failed with " + counted(errors, known ? "new error" : "error"));
    }
    return errors > 0 ? Exit::Failed : Exit::Done;
}

} // namespace

Command bakeCommand()
{
    return {"bake", "Prints the counts, the routing, the fare spread and the problems.", {}, runBake};
}

Command checkCommand()
{
    return {"check",
            "Prints every problem, and exits with 1 if any is an error.",
            {{{"baseline"}, "FILE", "Fails only on errors that are not in this file."},
             {{"write-baseline"}, "FILE", "Writes today's errors to this file."}},
            runCheck};
}

} // namespace kerbside::cli
