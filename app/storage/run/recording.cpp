#include "app/storage/run/recording.h"

#include "app/storage/run/bytes.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/fleet/simulation.h"
#include "core/format/json_writer.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// The others say how files are read, written or judged, or only guide the fare solver.
bool shapesARun(const std::string& key)
{
    const auto inGroup = [&key](std::string_view group) { return key.starts_with(group); };
    if (inGroup("fare.")) {
        const auto isConstant = [&key](const TariffConstant& constant) {
            return key == "fare." + std::string(constant.name);
        };
        return std::ranges::any_of(tariffConstants, isConstant) ||
               std::ranges::any_of(std::array{"fare.bands", "fare.classes", "fare.roundTo", "fare.surge"},
                                   inGroup);
    }
    return std::ranges::none_of(std::array{"import.", "log.", "review.", "trace.", "export.", "satnav."},
                                inGroup);
}

bool sameStops(const Stops& one, const Stops& other)
{
    return std::ranges::equal(one.verdicts, other.verdicts, [](const Verdict& a, const Verdict& b) {
        constexpr double sameSpotM = 0.01;
        return a.stop && b.stop ? planDistance(a.stop->pos, b.stop->pos) < sameSpotM : !a.stop && !b.stop;
    });
}

} // namespace

TimeSpan Recording::span() const
{
    return chunks.empty() ? TimeSpan() : TimeSpan{chunks.front().fromT, chunks.back().toT};
}

std::uint64_t Recording::sampleCount() const
{
    std::uint64_t count = 0;
    for (const Chunk& chunk : chunks) {
        count += chunk.samples;
    }
    return count;
}

std::vector<Sample> Recording::samplesOf(const Chunk& chunk, VehicleId only) const
{
    try {
        std::vector<Sample> samples = only ? unpackVehicle(chunk, only) : unpackChunk(chunk);
        const Graph& graph = *bake->graph;
        for (const Sample& sample : samples) {
            if (!facts.names.contains(sample.vehicle) || !graph.edges.contains(sample.edge) ||
                (sample.turn && !graph.turns.contains(sample.turn))) {
                throw Damaged("a sample names a vehicle, an edge or a turn that the run does not have");
            }
        }
        return samples;
    } catch (const Damaged& damage) {
        throw InputError(
            facts.title,
            fmt::format("samples from {} s to {} s", decimal(chunk.fromT, 3), decimal(chunk.toT, 3)),
            std::string("the run file is damaged: ") + damage.what());
    }
}

void Recording::play(const std::function<void(std::span<const Sample>)>& take, const Progress& progress) const
{
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        progress.report("Reviewing", static_cast<double>(index) / static_cast<double>(chunks.size()));
        take(samplesOf(chunks[index]));
    }
}

RunFacts factsOf(const Simulation& simulation, std::string title)
{
    RunFacts facts{.title = std::move(title),
                   .names = simulation.names(),
                   .rides = simulation.rides(),
                   .signalChanges = simulation.signalChanges(),
                   .seed = simulation.seed()};
    for (const VehicleId vehicle : facts.names.ids()) {
        facts.roles.add(simulation.roleOf(vehicle));
    }
    return facts;
}

RunReport reviewRecording(const Recording& recording, const Progress& progress)
{
    RunStudy study(recording.bake, recording.facts.names, recording.facts.evidence);
    study.addSignals(recording.facts.signalChanges);
    recording.play([&study](std::span<const Sample> samples) { study.add(samples); }, progress);
    if (!recording.snapshot) {
        study.finish();
    }
    return study.report(recording.facts);
}

std::shared_ptr<const Bake> withReviewSettings(const std::shared_ptr<const Bake>& ranOn,
                                               const SettingValues& settings)
{
    const auto judged = std::make_shared<Bake>(*ranOn);
    for (const auto& [key, value] : settings) {
        if (key.starts_with("review.")) {
            applySetting(judged->settings, key, value);
        }
    }
    return judged;
}

std::vector<std::string> runDifferences(const Bake& ranOn, const Bake& open)
{
    std::vector<std::string> differences;
    if (graphHash(*ranOn.graph) != graphHash(*open.graph)) {
        differences.push_back(fmt::format(
            "The run was made on other roads than the level has now ({} then, {} now), so it is shown and "
            "reviewed on its own.",
            counted(ranOn.graph->edges.size(), "edge"), open.graph->edges.size()));
    } else if (!sameStops(*ranOn.stops, *open.stops)) {
        differences.emplace_back("The run was made with other stops than the level has now.");
    }
    std::vector<std::string> changes;
    for (const SettingSpec& spec : allSettings()) {
        const std::string then = spec.read(ranOn.settings);
        const std::string now = spec.read(open.settings);
        if (then != now && shapesARun(spec.key)) {
            changes.push_back(fmt::format("{} was {} and is now {}", spec.key, then.empty() ? "empty" : then,
                                          now.empty() ? "empty" : now));
        }
    }
    if (!changes.empty()) {
        differences.push_back("The run was made with other settings: " + joined(changes, "; ") + ".");
    }
    return differences;
}

} // namespace kerbside
