// A whole run held in memory, packed: read from a run file or a log, or taken from a live simulation.
#pragma once

#include "app/storage/run/chunk.h"
#include "core/report/run_report.h"

#include <functional>

namespace kerbside {

class Simulation;
struct LogFacts;

struct Recording {
    /// The town and the settings that it ran on.
    std::shared_ptr<const Bake> bake;
    RunFacts facts;
    /// In time order.
    std::vector<Chunk> chunks;
    /// Those that were found when it was recorded. Only a run file has them.
    std::vector<Incident> incidents;
    /// Taken from a simulation that was still running, whose review had not yet looked at the last moment.
    /// A later review leaves that moment out too, so that it finds the same incidents.
    bool snapshot = false;

    TimeSpan span() const;
    std::uint64_t sampleCount() const;
    /// A chunk's samples, or one vehicle's. Throws InputError where they are damaged.
    std::vector<Sample> samplesOf(const Chunk& chunk, VehicleId only = {}) const;
    /// Hands over every sample, in time order.
    void play(const std::function<void(std::span<const Sample>)>& take, const Progress& progress = {}) const;
};

/// As they are so far.
RunFacts factsOf(const Simulation& simulation, std::string title);
RunFacts factsOf(const LogFacts& log, const std::string& path);

/// Reads a game's log as `GameLog` does, and throws as it does.
Recording recordLog(const std::string& path, const std::shared_ptr<const Bake>& bake,
                    const Progress& progress = {});

RunReport reviewRecording(const Recording& recording, const Progress& progress = {});

/// The run's own town, with those of `settings` that say what a review looks for.
std::shared_ptr<const Bake> withReviewSettings(const std::shared_ptr<const Bake>& ranOn,
                                               const SettingValues& settings);

/// A sentence for each way in which the town that a run was made in differs from the open one.
std::vector<std::string> runDifferences(const Bake& ranOn, const Bake& open);

} // namespace kerbside
