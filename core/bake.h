// The bake: everything that follows from a level and a project, as a pure function of the two.
#pragma once

#include "core/fares/spread.h"
#include "core/project/project.h"
#include "core/routing/routing.h"
#include "core/stops/stops.h"

#include <memory>
#include <string>
#include <vector>

namespace kerbside {

class ConflictMap;
class Ground;
struct BakeStages;
struct Services;

struct StageTime {
    std::string stage;
    double milliseconds = 0;
    /// Taken unchanged from the previous bake.
    bool reused = false;
};

struct Bake {
    /// The level as it was read, which is what to bake again.
    std::shared_ptr<const Level> source;
    /// The level with the project's edits made. Every road and place id in a bake refers to this one.
    std::shared_ptr<const Level> level;
    Settings settings;
    /// The project's, with the ends of drawn roads where they now lie.
    Edits edits;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const Routing> routing;
    /// As the rules alone choose them, before any is pinned or disabled.
    std::shared_ptr<const Stops> chosenStops;
    std::shared_ptr<const Stops> stops;
    /// Between landmarks.
    std::shared_ptr<const Journeys> journeys;
    /// Over `judged`.
    Spread fares;
    /// Errors first, then warnings, then notes.
    std::vector<Problem> problems;
    /// Those that the designer has chosen to live with.
    std::vector<Problem> ignored;
    std::vector<StageTime> timings;
    /// What each stage was made from, which decides what the next bake can share. It may be null.
    std::shared_ptr<const BakeStages> stages;
    /// `source` with the buildings and the edge that the designer drew. No other edit changes it.
    std::shared_ptr<const Level> scenery;
    /// The bus routes, and where each vehicle type fits. It may be null.
    std::shared_ptr<const Services> services;
    /// The journeys that `fare.pairs` chooses, for the solver and the guard.
    std::shared_ptr<const Journeys> judged;
    /// It may be null.
    std::shared_ptr<const Zoning> zoning;

    std::size_t addressCount() const { return level->places.size(); }
    std::size_t landmarkCount() const;
    std::size_t problemCount(Severity severity) const;
    double milliseconds() const;
};

/// Shares with `previous` each stage whose inputs are unchanged. Throws InputError for a bad setting or a
/// level with no usable road, and Cancelled when `progress` asks.
std::shared_ptr<const Bake> bake(std::shared_ptr<const Level> level, const Project& project = {},
                                 const Bake* previous = nullptr, const Progress& progress = {});

/// These two stages are needed only once something drives. Each is made when it is first wanted, and is then
/// shared like any other stage. Both may be called from several threads.
std::shared_ptr<const ConflictMap> conflictsOf(const Bake& bake, const Progress& progress = {});
std::shared_ptr<const Ground> groundOf(const Bake& bake);

} // namespace kerbside
