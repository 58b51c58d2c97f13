// Who drives each lane and where they pull in, and which lanes must be searched again once that has changed.
#pragma once

#include "core/conflicts/streets.h"
#include "core/graph/graph_changes.h"

namespace kerbside {

/// A stop at the far kerb is made from the outermost lane, and is given by distances from that lane.
Table<LaneId, std::vector<Stop>> stopsByLane(const Streets& streets);

/// No less than the furthest apart that two footprints in a row can touch.
double followingM(const Streets& streets);

enum class Staleness : std::uint8_t {
    /// Its conflicts are as they were.
    Kept,
    /// So are this lane's, but a stale lane may touch it.
    BesideStale,
    Stale,
};

Table<LaneId, Staleness> stalenessOfLanes(const Streets& before, const Streets& after,
                                          const GraphChanges& changes);

} // namespace kerbside
