#include "core/bake.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/graph/build_graph.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace kerbside {
namespace {

/// Makes one stage, or takes it from the previous bake where `unchanged`, and records the time taken.
template <class Stage, class Make>
void runStage(Bake& result, std::shared_ptr<const Stage> Bake::*stage, const char* name,
              const Bake* unchanged, const Make& make)
{
    const auto start = std::chrono::steady_clock::now();
    result.*stage = unchanged != nullptr ? unchanged->*stage : std::make_shared<const Stage>(make());
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    result.timings.push_back({name, taken.count(), unchanged != nullptr});
}

Problem noteOn(const Skipped& skipped)
{
    constexpr std::size_t mostExamples = 3;
    std::vector<std::string> examples(
        skipped.ids.begin(),
        skipped.ids.begin() + static_cast<std::ptrdiff_t>(std::min(skipped.ids.size(), mostExamples)));
    if (skipped.ids.size() > mostExamples) {
        examples.emplace_back("…");
    }
    const std::string plural = skipped.kind + (skipped.kind.ends_with('s') ? "es" : "s");
    return {.code = "skipped",
            .severity = Severity::Note,
            .message = fmt::format("{} left out: {} ({}).", counted(skipped.ids.size(), skipped.kind, plural),
                                   skipped.reason, joined(examples, ", "))};
}

std::vector<Problem> gatherProblems(const Bake& result)
{
    std::vector<Problem> problems = result.graph->problems;
    problems.insert(problems.end(), result.stops->problems.begin(), result.stops->problems.end());
    problems.insert(problems.end(), result.level->problems.begin(), result.level->problems.end());
    for (const Skipped& skipped : result.level->skipped) {
        problems.push_back(noteOn(skipped));
    }
    std::ranges::stable_sort(problems,
                             [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    return problems;
}

void requireRoads(const Level& level, const Graph& graph)
{
    if (level.roads.empty()) {
        throw InputError(level.source, "", "the level has no roads");
    }
    if (graph.edges.empty()) {
        const Vec2 size = levelBounds(level).size();
        throw InputError(
            level.source, "",
            fmt::format("no road is long enough to drive on: the level is {:.3g} m across, so check "
                        "its frame and unit",
                        std::max(size.x, size.y)));
    }
}

} // namespace

std::size_t Bake::landmarkCount() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(level->places, [](const Place& place) { return place.landmark; }));
}

std::size_t Bake::problemCount(Severity severity) const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        problems, [severity](const Problem& problem) { return problem.severity == severity; }));
}

double Bake::milliseconds() const
{
    return std::accumulate(timings.begin(), timings.end(), 0.0,
                           [](double sum, const StageTime& time) { return sum + time.milliseconds; });
}

std::shared_ptr<const Bake> bake(std::shared_ptr<const Level> level, const Project& project,
                                 const Bake* previous, const Progress& progress)
{
    Bake result{.settings = resolveSettings(*level, project)};
    result.source = std::move(level);
    result.level = result.source;
    const Settings& now = result.settings;
    const bool sameGraph = previous != nullptr && previous->level == result.level &&
                           previous->settings.rules == now.rules && previous->settings.cab == now.cab &&
                           previous->settings.roads == now.roads;
    const bool sameRouting = sameGraph && previous->settings.routing == now.routing;
    const bool sameStops = sameGraph && previous->settings.stops == now.stops;

    runStage(result, &Bake::graph, "graph", sameGraph ? previous : nullptr,
             [&] { return buildGraph(*result.level, now, progress); });
    requireRoads(*result.level, *result.graph);

    progress.report("Routing", 0.6);
    runStage(result, &Bake::routing, "routing", sameRouting ? previous : nullptr,
             [&] { return buildRouting(*result.graph, now.routing, progress); });

    progress.report("Placing stops", 0.7);
    runStage(result, &Bake::stops, "stops", sameStops ? previous : nullptr,
             [&] { return placeStops(result.level, result.graph, now, progress); });

    progress.report("Pricing journeys", 0.9);
    runStage(result, &Bake::journeys, "journeys", sameStops ? previous : nullptr, [&] {
        return routeJourneys(*result.level, *result.graph, *result.routing, *result.stops, Pairs::Landmarks,
                             progress);
    });
    result.fares = spreadOf(priceJourneys(now.fare.tariff, result.journeys->all), now.fare.tariff.minimum);
    result.problems = gatherProblems(result);
    return std::make_shared<const Bake>(std::move(result));
}

} // namespace kerbside
