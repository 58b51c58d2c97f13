// Settles a rough guess at a log's alignment on to the lanes, by least squares.
#pragma once

#include "core/learning/similarity.h"
#include "core/learning/track_shapes.h"
#include "core/review/lane_finder.h"

#include <span>

namespace kerbside {

struct LaneFit {
    Similarity change;
    /// How far left of its lanes the whole fleet drives. It is fitted beside the change, so that the change
    /// cannot take it up and hide it.
    double leftM = 0;
    /// Of the probes, those within a metre of a lane that runs their way, allowing for `leftM`.
    double share = 0;
    double medianM = 0;
    /// The tracks run in enough directions and places to fix every number.
    bool isDetermined = false;
};

class LaneFitter {
public:
    /// Both must outlive it.
    LaneFitter(const LaneFinder& finder, std::span<const TrackProbe> probes);

    /// The share of a few dozen probes that come near a lane, or zero as soon as that looks hopeless.
    double roughShare(const Similarity& change) const;
    /// Probes are first matched to lanes within `reachM`, and then to ever nearer ones.
    LaneFit settle(LaneFit fit, double reachM) const;
    /// The root of the probes' mean squared distance between where the two changes put them.
    double apartM(const Similarity& one, const Similarity& other) const;

private:
    /// The nearest lane that runs a probe's way. It lasts until the next call, and may be null.
    const NearLane* laneFor(const TrackProbe& probe, const LaneFit& fit, double reachM) const;
    void improve(LaneFit& fit, double reachM) const;
    void measure(LaneFit& fit) const;

    const LaneFinder& m_finder;
    std::span<const TrackProbe> m_probes;
    /// The probes' middle, and their root mean squared distance from it.
    Vec2 m_middle;
    double m_spread = 0;
    mutable std::vector<NearLane> m_near;
};

} // namespace kerbside
