// Where a taxi rank would cut waits most, proven by running the fleet with it.
#pragma once

#include "core/sizing/wait_map.h"

#include <functional>

namespace kerbside {

struct RankAdvice {
    /// The rank would stand at this door's stop.
    PlaceId place;
    /// As `WaitMap::meanS`, with the rank.
    double meanWaitS = 0;
};

struct WaitStudy {
    WaitMap map;
    /// Best first. Each is judged by itself, as the only new rank.
    std::vector<RankAdvice> ranks;
};

/// Adds the rank that an advice stands for.
void addAdvisedRank(Project& project, const Bake& bake, PlaceId place);

/// `project` is that of `bake`. `onMap` is given the map before any rank is tried. Throws as `TrialTown`
/// does, and where the town has no room for that many cabs.
WaitStudy studyWaits(const Bake& bake, const Project& project, std::size_t cabs,
                     const Progress& progress = {}, const std::function<void(const WaitMap&)>& onMap = {});

} // namespace kerbside
