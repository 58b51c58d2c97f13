#include "core/bake.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edits/edit_list.h"
#include "core/edits/edited_level.h"
#include "core/edits/ignoring.h"
#include "core/fares/guard.h"
#include "core/graph/build_graph.h"
#include "core/ground/hazards.h"
#include "core/level/move_origin.h"
#include "core/stops/pinned_stops.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace kerbside {
namespace {

using Timings = std::vector<StageTime>;

/// Gives what `make` gives, and records the time taken.
template <class Make>
auto timed(Timings& timings, const char* name, bool reused, const Make& make)
{
    const auto start = std::chrono::steady_clock::now();
    auto made = make();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    timings.push_back({name, taken.count(), reused});
    return made;
}

/// Makes one stage, or takes it from the previous bake where `unchanged`.
template <class Stage, class Make>
void runStage(Bake& result, std::shared_ptr<const Stage> Bake::*stage, const char* name,
              const Bake* unchanged, const Make& make)
{
    result.*stage = timed(result.timings, name, unchanged != nullptr,
                          [&] { return unchanged != nullptr ? unchanged->*stage : make(); });
}

/// Looks for hazards, which need only the graph, while the other stages run. They are charged only the time
/// by which they outlast those.
std::vector<Problem> hazardsBeside(const std::function<void()>& otherStages, Bake& result,
                                   const Bake* checked, const Progress& progress)
{
    const double beforeMs = result.milliseconds();
    Timings both;
    std::vector<Problem> hazards = timed(both, "hazards", checked != nullptr, [&] {
        std::vector<Problem> found;
        sideBySide(otherStages, [&] {
            found = checked != nullptr ? hazardsAmong(checked->problems, checked->ignored)
                                       : findHazards(result.level, result.graph, result.settings, progress);
        });
        return found;
    });
    both.back().milliseconds -= result.milliseconds() - beforeMs;
    result.timings.push_back(both.back());
    return hazards;
}

template <class Stage>
std::shared_ptr<const Stage> shared(Stage stage)
{
    return std::make_shared<const Stage>(std::move(stage));
}

/// For each stage, the previous bake where its inputs there were the same, and otherwise null.
struct Reusable {
    const Bake* level = nullptr;
    const Bake* graph = nullptr;
    const Bake* routing = nullptr;
    const Bake* chosenStops = nullptr;
    const Bake* stops = nullptr;
    const Bake* hazards = nullptr;
};

template <class... Kinds>
bool sameEdits(const Bake& one, const Bake& other)
{
    return editsOf<Kinds...>(one.edits) == editsOf<Kinds...>(other.edits);
}

Reusable reusableFrom(const Bake* previous, const Bake& next)
{
    if (previous == nullptr || previous->source != next.source) {
        return {};
    }
    const Settings& was = previous->settings;
    const Settings& now = next.settings;
    const bool roads = sameEdits<RoadEdit, DrawnRoad>(*previous, next);
    const bool level = roads && sameEdits<PlaceEdit, AddedPlace>(*previous, next);
    const bool graph = roads && sameEdits<Weld, Separation, TurnEdit>(*previous, next) &&
                       was.rules == now.rules && was.cab == now.cab && was.roads == now.roads;
    const bool chosen = level && graph && was.stops == now.stops && sameEdits<NoStopping>(*previous, next);
    const auto where = [previous](bool same) { return same ? previous : nullptr; };
    return {where(level),
            where(graph),
            where(graph && was.routing == now.routing),
            where(chosen),
            where(chosen && sameEdits<StopEdit, StandEdit>(*previous, next)),
            where(level && graph && was.probe == now.probe)};
}

/// Most stop edits touch none of the places that the fares are judged on.
bool sameJourneys(const Bake& previous, const Bake& next)
{
    const auto sameStop = [&](PlaceId id) {
        return previous.stops->verdicts[id].stop->lanePoint == next.stops->verdicts[id].stop->lanePoint;
    };
    const auto sameService = [&](PlaceId id) {
        return previous.stops->verdicts[id].stop.has_value() == next.stops->verdicts[id].stop.has_value();
    };
    return previous.level == next.level && previous.graph == next.graph &&
           std::ranges::all_of(next.stops->verdicts.unsharedWith(previous.stops->verdicts), sameService) &&
           std::ranges::all_of(previous.journeys->places, sameStop);
}

void serveAddresses(Bake& result, const Reusable& reusable, const Bake* previous, const Progress& progress)
{
    const Settings& now = result.settings;
    const Edits& edits = result.edits;
    progress.report("Routing", 0.6);
    runStage(result, &Bake::routing, "routing", reusable.routing,
             [&] { return shared(buildRouting(*result.graph, now.routing, progress)); });

    progress.report("Placing stops", 0.7);
    runStage(result, &Bake::chosenStops, "stops", reusable.chosenStops,
             [&] { return shared(placeStops(result.level, result.graph, now, edits, progress)); });
    runStage(result, &Bake::stops, "pins", reusable.stops,
             [&] { return pinStops(result.chosenStops, *result.source, edits); });

    progress.report("Pricing journeys", 0.9);
    runStage(result, &Bake::journeys, "journeys",
             previous != nullptr && sameJourneys(*previous, result) ? previous : nullptr, [&] {
                 return shared(routeJourneys(*result.level, *result.graph, *result.routing, *result.stops,
                                             Pairs::Landmarks, progress));
             });
    result.fares = spreadOf(priceJourneys(now.fare.tariff, result.journeys->all), now.fare.tariff.minimum);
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

std::vector<Problem> gatherProblems(const Bake& result, const std::vector<Problem>& hazards)
{
    std::vector<Problem> problems = guardFares(result.fares, result.settings.fare);
    problems.insert(problems.end(), result.graph->problems.begin(), result.graph->problems.end());
    problems.insert(problems.end(), hazards.begin(), hazards.end());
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
    if (graph.edges.empty() && !graph.shutRoads.empty()) {
        throw InputError("every road is closed, so there is nothing to bake");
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
    const bool moves = project.origin && level->origin && project.origin != level->origin;
    result.source = moves ? shared(movedToOrigin(*level, *project.origin)) : std::move(level);
    result.edits = project.edits;
    const Settings& now = result.settings;
    const Edits& edits = result.edits;
    const Reusable reusable = reusableFrom(previous, result);

    runStage(result, &Bake::level, "edits", reusable.level,
             [&] { return editedLevel(result.source, edits); });
    runStage(result, &Bake::graph, "graph", reusable.graph, [&] {
        return shared(buildGraph(*result.level, now, edits, progress,
                                 previous != nullptr ? previous->graph.get() : nullptr));
    });
    requireRoads(*result.level, *result.graph);

    const std::vector<Problem> hazards = hazardsBeside(
        [&] { serveAddresses(result, reusable, previous, progress); }, result, reusable.hazards, progress);
    result.problems = gatherProblems(result, hazards);
    result.ignored = takeIgnored(*result.level, edits, result.problems);
    return std::make_shared<const Bake>(std::move(result));
}

} // namespace kerbside
