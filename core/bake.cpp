#include "core/bake.h"

#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edits/ignoring.h"
#include "core/edits/map_heights.h"
#include "core/fares/fare_counts.h"
#include "core/fares/guard.h"
#include "core/fares/zoning.h"
#include "core/level/move_origin.h"
#include "core/project/edit_list.h"
#include "core/routing/access_only.h"
#include "core/stages/stages.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace kerbside {
namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Runs the stages of one bake, or takes their results from the previous bake.
class StageRunner {
public:
    StageRunner(const Bake* previous, const Progress& progress)
        : m_previous(previous != nullptr && previous->stages ? *previous->stages : BakeStages()),
          m_progress(progress)
    {
    }

    template <class Stage>
    auto run(std::shared_ptr<const Finished<Stage>> BakeStages::*slot, Stage stage,
             std::vector<StageTime>& timings)
    {
        const Clock::time_point start = Clock::now();
        const bool reused = reuse(slot, stage);
        if (!reused) {
            m_stages.*slot = finish(std::move(stage), (m_previous.*slot).get(), m_progress);
        }
        timings.push_back({Stage::name, millisecondsSince(start), reused});
        return (m_stages.*slot)->result;
    }

    template <class Stage>
    void defer(std::shared_ptr<const Deferred<Stage>> BakeStages::*slot, Stage stage)
    {
        if (!reuse(slot, stage)) {
            m_stages.*slot =
                std::make_shared<const Deferred<Stage>>(std::move(stage), (m_previous.*slot).get());
        }
    }

    std::shared_ptr<const BakeStages> stages() const { return std::make_shared<const BakeStages>(m_stages); }

private:
    bool reuse(auto slot, const auto& stage)
    {
        const auto& earlier = m_previous.*slot;
        m_stages.*slot = earlier && earlier->standsInFor(stage) ? earlier : nullptr;
        return m_stages.*slot != nullptr;
    }

    BakeStages m_previous;
    BakeStages m_stages;
    const Progress& m_progress;
};

GroundStage groundStage(const Bake& bake)
{
    return {bake.level, bake.graph};
}

ConflictsStage conflictsStage(const Bake& bake)
{
    return {bake.level, bake.graph, bake.stops, bake.settings, bake.settings.fleet.gapM, bake.services};
}

/// A bake that was put together by hand, or copied and then changed, has no stage that it can use.
template <class Stage>
auto deferredResult(const Bake& bake, std::shared_ptr<const Deferred<Stage>> BakeStages::*slot,
                    const Stage& stage, const Progress& progress)
{
    const Deferred<Stage>* deferred = bake.stages ? (*bake.stages.*slot).get() : nullptr;
    return deferred != nullptr && deferred->standsInFor(stage)
               ? deferred->result(progress)
               : finish<Stage>(stage, nullptr, progress)->result;
}

void editLevel(Bake& result, const Project& project, StageRunner& runner)
{
    result.scenery =
        runner.run(&BakeStages::scenery, {result.source, project.buildings, project.bounds}, result.timings);
    const auto edited = runner.run(
        &BakeStages::level, {result.scenery, result.edits, result.settings.rules.driveOn}, result.timings);
    result.level = edited->level;
    auto followed = edited->drawnRoads.begin();
    for (Edit& edit : result.edits) {
        if (edit.as<DrawnRoad>() != nullptr) {
            edit = *followed++;
        }
    }
}

void serveAddresses(Bake& result, StageRunner& runner, const Progress& progress)
{
    const Settings& settings = result.settings;
    progress.report("Routing", 0.6);
    result.routing =
        runner.run(&BakeStages::routing, {result.graph, accessOnlyRoads(*result.level), settings.routing},
                   result.timings);

    progress.report("Placing stops", 0.7);
    const auto walkMap = runner.run(&BakeStages::walks, {result.scenery, result.edits}, result.timings);
    result.chosenStops = runner.run(
        &BakeStages::stops, {result.level, result.graph, walkMap, settings, result.edits}, result.timings);
    result.stops =
        runner.run(&BakeStages::pins, {result.source, result.chosenStops, result.edits}, result.timings);
}

void priceFares(Bake& result, const Project& project, StageRunner& runner, const Progress& progress)
{
    progress.report("Pricing journeys", 0.9);
    JourneysStage stage{result.level, result.graph, result.routing, result.stops};
    result.judged = result.journeys = runner.run(&BakeStages::journeys, stage, result.timings);
    if (result.settings.fare.pairs == Pairs::All) {
        stage.pairs = Pairs::All;
        result.judged = runner.run(&BakeStages::allJourneys, stage, result.timings);
        result.timings.back().stage = "allJourneys";
    }
    result.zoning =
        runner.run(&BakeStages::zones, {result.level, project.zones, project.fixedFares}, result.timings);
    result.fares = FareCounts({result.settings, result.zoning}, result.judged->all).spread();
}

/// Hazards and the fit of vehicles need only the graph, so they are worked out while the other stages run.
/// The hazards are charged the time by which the two outlast those stages.
std::pair<std::shared_ptr<const Hazards>, std::shared_ptr<const VehicleFits>>
surveyRoadsDuring(const std::function<void()>& otherStages, Bake& result, StageRunner& runner)
{
    const Clock::time_point start = Clock::now();
    const double beforeMs = result.milliseconds();
    std::shared_ptr<const Hazards> hazards;
    std::shared_ptr<const VehicleFits> fits;
    std::vector<StageTime> own;
    sideBySide(otherStages, [&] {
        hazards = runner.run(&BakeStages::hazards,
                             {{result.scenery, result.level, result.graph}, result.settings}, own);
        fits = runner.run(&BakeStages::fits, {result.level, result.graph, result.settings}, own);
    });
    own.front().milliseconds = millisecondsSince(start) - (result.milliseconds() - beforeMs);
    own.back().milliseconds = 0;
    result.timings.insert(result.timings.end(), own.begin(), own.end());
    return {hazards, fits};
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

/// A project from format 1 takes no notice of the side that its map implies.
bool keepsAnOldSide(const Bake& result, const Project& project)
{
    const Level& level = *result.source;
    const bool isChosen =
        project.settings.contains("rules.driveOn") || level.settings.contains("rules.driveOn");
    return !isChosen && level.inferredSide && *level.inferredSide != result.settings.rules.driveOn;
}

std::vector<Problem> gatherProblems(const Bake& result, const Project& project,
                                    const std::vector<Problem>& hazards)
{
    std::vector<Problem> problems = guardFares(result.fares, result.settings.fare);
    problems.insert(problems.end(), result.graph->problems.begin(), result.graph->problems.end());
    problems.insert(problems.end(), hazards.begin(), hazards.end());
    problems.insert(problems.end(), result.stops->problems.begin(), result.stops->problems.end());
    problems.insert(problems.end(), result.services->problems.begin(), result.services->problems.end());
    problems.insert(problems.end(), result.level->problems.begin(), result.level->problems.end());
    std::ranges::move(findFareProblems(*result.zoning, project, result.settings),
                      std::back_inserter(problems));
    if (keepsAnOldSide(result, project)) {
        problems.push_back({.code = "driving-side",
                            .message = "Traffic on this map drives on the right, but the project was begun "
                                       "in Kerbside 0.1 and still drives on the left.",
                            .fix = "Set rules.driveOn to right, or to left to keep it so. Stops move to the "
                                   "other kerb if the side changes."});
    }
    for (const Skipped& skipped : result.level->skipped) {
        problems.push_back(noteOn(skipped));
    }
    std::ranges::stable_sort(problems,
                             [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    return problems;
}

void requireRoads(const Level& level, const Graph& graph)
{
    if (level.startedEmpty) {
        return;
    }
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
    result.source =
        moves ? std::make_shared<const Level>(movedToOrigin(*level, *project.origin)) : std::move(level);
    result.edits = project.fromFormat1 ? atMapHeights(*result.source, project.edits) : project.edits;
    StageRunner runner(previous, progress);

    editLevel(result, project, runner);
    const StopSettings& stops = result.settings.stops;
    result.graph =
        runner.run(&BakeStages::graph,
                   {{result.source, result.edits, result.settings, project.bounds, project.junctions},
                    result.level,
                    stops.maxWalkM,
                    stops.maxHeightM},
                   result.timings);
    requireRoads(*result.level, *result.graph);

    const auto [hazards, fits] = surveyRoadsDuring(
        [&] {
            serveAddresses(result, runner, progress);
            priceFares(result, project, runner, progress);
        },
        result, runner);
    result.services = runner.run(&BakeStages::services,
                                 {result.level, result.graph, result.routing, result.stops, fits,
                                  ServiceOrders::from(result.settings, project.busRoutes)},
                                 result.timings);
    runner.defer(&BakeStages::ground, groundStage(result));
    runner.defer(&BakeStages::conflicts, conflictsStage(result));
    result.stages = runner.stages();

    result.problems = gatherProblems(result, project, hazards->problems);
    result.ignored = takeIgnored(*result.level, result.edits, result.problems);
    return std::make_shared<const Bake>(std::move(result));
}

std::shared_ptr<const ConflictMap> conflictsOf(const Bake& bake, const Progress& progress)
{
    return deferredResult(bake, &BakeStages::conflicts, conflictsStage(bake), progress);
}

std::shared_ptr<const Ground> groundOf(const Bake& bake)
{
    return deferredResult(bake, &BakeStages::ground, groundStage(bake), {});
}

} // namespace kerbside
