// Finds the way by which a cab can reverse to somewhere to wait.
#pragma once

#include "core/runtime/traffic/free_space.h"

#include <array>

namespace kerbside::runtime {

/// A cab reverses through no more junctions than this without a place to wait.
constexpr std::size_t mostTurnsBack = 6;
/// A cab does not stop as exactly in reverse as it does going forwards.
constexpr double backingSlackM = 0.2;

/// How far a cab is to back up. It goes on to the first spot where it can wait without being in the way.
struct Retreat {
    /// An odometer reading.
    double toM = 0;
    /// Through junctions, it takes only ways that lead back to the open network.
    bool escapes = false;
    /// Any spot on an edge will do, even in a single track.
    bool waitsAnywhere = false;
};

/// From the spot to be reached forwards to the lane that the cab is on.
struct WayBack {
    LaneId lane;
    double alongM = 0;
    /// The odometer reading at the start of that spot's lane.
    double edgeFromM = 0;
    /// The one nearest the cab is first.
    std::array<LaneId, mostTurnsBack> turns;
    std::size_t turnCount = 0;
    /// Whoever is in that way now.
    Claim claim;
};

/// A way that is free or, failing that, the one most likely to come free.
std::optional<WayBack> findWayBack(const TrafficState& traffic, VehicleId id, Retreat retreat);

/// The first distance along a lane of an edge at which a cab that has backed up can wait, if there is one.
std::optional<double> firstWaitingPlaceM(const TrafficState& traffic, LaneId lane);

} // namespace kerbside::runtime
