// What a log's rows are good for in one town, and the samples that they make.
#pragma once

#include "core/review/track_filler.h"
#include "importers/logs/game_log.h"
#include "importers/logs/log_fit.h"
#include "importers/logs/logged_rides.h"

namespace kerbside::logs {

struct JudgedLog {
    /// `log` holds every entry so far. Throws InputError where those lie nowhere near the level.
    JudgedLog(const Bake& bake, const LaneFinder& finder, const LogContents& log, const std::string& file,
              const Progress& progress);

    /// Its notes are only those of the judging.
    LogFacts facts;
    bool usesEdges = false;
    /// Some rows have no edge that can be used, or lack something else that a sample has.
    bool needsMatching = false;
    bool needsFilling = false;
    double rideHeightM = 0;
    /// What lines the log up with the level, if anything.
    std::optional<Similarity> change;
    /// Its speeds are in its own unit of length, and so are scaled with it.
    bool scalesSpeeds = false;

    Entry linedUp(Entry entry) const;
};

/// Turns entries, in time order, into samples that each have an edge, a heading, a speed and a height.
class LogPlayer {
public:
    /// All three must outlive it. A sample that lacks something is held back for `heldS`, to see where its
    /// track leads.
    LogPlayer(const Graph& graph, const LaneFinder& finder, const JudgedLog& log, double heldS);

    std::vector<Sample> add(std::span<const Entry> entries);
    /// Lets go of those that are held back.
    std::vector<Sample> flush();

private:
    const Graph& m_graph;
    const LaneFinder& m_finder;
    const JudgedLog& m_log;
    double m_heldS;
    SampleMaker m_maker;
    std::optional<TrackFiller> m_filler;
    bool m_matches;
};

} // namespace kerbside::logs
