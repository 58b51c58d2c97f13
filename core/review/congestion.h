// Where traffic is held up: the delay and the queue in each lane, and the junctions that cause the most.
#pragma once

#include "core/graph/graph.h"

#include <map>

namespace kerbside {

/// Of one lane of an edge. Time that is lost in a turn counts for the lane that the vehicle came by.
struct LaneCongestion {
    /// How many vehicles have driven it, and the time that they lost against its speeds, all together.
    double vehicles = 0;
    double delayS = 0;
    /// The same over about the last minute.
    double recentVehicles = 0;
    double recentDelayS = 0;
    /// The road that its standing and crawling vehicles take up: now, and at the worst.
    double queueM = 0;
    double longestQueueM = 0;

    double meanDelayS() const { return delayS / std::max(vehicles, 1.0); }
    double recentMeanDelayS() const { return recentDelayS / std::max(recentVehicles, 1.0); }
};

/// Only the lanes that have been driven.
struct Congestion {
    std::map<LaneId, LaneCongestion> lanes;
};

/// The lanes into one junction, or into one set of signals, together.
struct JunctionCongestion {
    JunctionId junction;
    LaneCongestion total;
};

/// The most time lost first: lately, or else over the whole run. Queues are those of the worst lane.
std::vector<JunctionCongestion> worstJunctions(const Graph& graph, const Congestion& congestion, bool lately,
                                               std::size_t most);

} // namespace kerbside
