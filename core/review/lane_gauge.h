// Measures a sample against the line that its vehicle means to follow.
#pragma once

#include "core/graph/graph.h"
#include "core/runtime/base/run.h"

#include <span>
#include <vector>

namespace kerbside {

struct LaneReading {
    /// From the believed lane or turn, moved sideways by the declared offset, as seen from above.
    double errorM = 0;
    /// From the nearest waypoint of that lane, which is what games usually measure.
    double waypointErrorM = 0;
    /// The nearest point of that line. Its z is the lane's height.
    Vec3 believed;
    double limitMps = 0;
    /// The turn that was measured from, or none for the edge itself.
    TurnId turn;
    /// From the edge's start, abreast on its kerb-side lane, and so negative in the turn that enters it.
    double alongM = 0;
    /// How far the vehicle is to the left of the lane, with no allowance for its offset.
    double leftM = 0;
    /// The waypoint that starts the nearest segment, and the direction of travel along that segment.
    const Waypoint* waypoint = nullptr;
    Vec2 forward;
    /// The lane of the edge, or of the turn, that was measured from.
    LaneId lane;
    /// Those of `waypoint`, which save fetching it into the processor's cache.
    float widthM = 0;
    float kerbM = 0;
};

/// Samples may come in any order, but it is quickest when each vehicle's come in time order. Every sample
/// must name an edge. One that names no turn may be on the edge or in any turn that enters it, and one that
/// names no lane may be in any.
class LaneGauge {
public:
    explicit LaneGauge(const Graph& graph) : m_graph(graph) {}

    LaneReading read(const Sample& sample);
    /// Adds a reading for each.
    void read(std::span<const Sample> samples, std::vector<LaneReading>& readings);

private:
    struct Spot {
        LaneId lane;
        std::size_t segment = 0;
        double fraction = 0;
        double errorM = 0;
    };

    struct LastSeen {
        EdgeId edge;
        std::optional<std::uint8_t> number;
        /// The lane of the turn that it named, or that leads here from the edge before.
        LaneId entry;
        Spot spot;
        Vec2 searchedAt;
    };

    /// Visits each lane that the sample may be in.
    template <class Visit>
    void forEachLane(const Sample& sample, const Visit& visit) const;
    LaneId likeliestEntry(const Sample& sample, const LastSeen& last) const;
    Spot spotOn(const Sample& sample, LaneId id, std::size_t segment) const;
    Spot follow(const Sample& sample, Spot from) const;
    Spot searchLane(const Sample& sample, LaneId id) const;
    Spot search(const Sample& sample) const;
    double doubtM(const Sample& sample, Spot spot, const LastSeen& last) const;
    LaneReading readingAt(const Sample& sample, Spot spot) const;

    const Graph& m_graph;
    std::vector<LastSeen> m_lastSeen;
};

} // namespace kerbside
