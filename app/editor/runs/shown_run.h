// A recorded run with its review, and the live fleet's recorder.
#pragma once

#include "app/storage/run/recording.h"

#include <deque>

namespace kerbside::editor {

struct Town;

/// Never changed once it is made, so any thread may read it.
struct ShownRun {
    Recording recording;
    /// Until it is `reviewed`, this holds only the facts, the span and the incidents that the file lists.
    RunReport report;
    bool reviewed = true;
    /// What to draw under it. Null for the live fleet, which is always in the open town.
    std::shared_ptr<const Town> town;
};

using ShownRunPtr = std::shared_ptr<const ShownRun>;

/// Reviews a simulation or a growing log as it goes, and keeps its samples so that it can be rewound and
/// saved.
class LiveRecorder {
public:
    /// Some two hours of a thousand cabs. Beyond it the oldest samples are forgotten, but not their figures.
    static constexpr std::size_t usualBytes = std::size_t{256} << 20U;

    LiveRecorder(std::shared_ptr<const Bake> bake, const VehicleNames& names, Evidence evidence = {},
                 std::size_t mostBytes = usualBytes);

    /// `names` and `lights` are all that the run has had so far.
    void add(std::span<const Sample> samples, const VehicleNames& names = {},
             std::span<const SignalChange> lights = {});
    /// The same town with other settings. Where the review's limits differ, reviews the kept samples again.
    void setBake(std::shared_ptr<const Bake> bake, const Progress& progress);
    const Review& review() const { return m_study->review(); }
    ShownRunPtr runSoFar(RunFacts facts, std::shared_ptr<const Town> town = {}) const;

private:
    Recording keptSamples() const;

    std::shared_ptr<const Bake> m_bake;
    VehicleNames m_names;
    Evidence m_evidence;
    std::vector<SignalChange> m_lights;
    std::unique_ptr<RunStudy> m_study;
    ChunkPacker m_packer;
    std::deque<Chunk> m_chunks;
    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    bool m_forgot = false;
};

} // namespace kerbside::editor
