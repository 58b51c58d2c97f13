// On a level whose roads have sections: each vehicle's progress round them, and its choice at each branch.
#pragma once

#include "core/base/random.h"
#include "core/fleet/decisions.h"
#include "core/fleet/job.h"
#include "core/roads/road_tracker.h"

namespace kerbside {

class Lapping {
public:
    Lapping(const Bake& bake, const Jobs& jobs, const Drivers& drivers, Decisions& decisions,
            std::uint64_t seed);

    static bool hasSections(const Level& level);

    void update();
    std::optional<double> lapsOf(VehicleId vehicle) const { return m_trackers[vehicle].laps(); }

private:
    void chooseBranch(VehicleId vehicle, std::span<const RoadId> roads);

    const Bake& m_bake;
    const Jobs& m_jobs;
    const Drivers& m_drivers;
    Decisions& m_decisions;
    Random m_random;
    RoadSpace m_space;
    Table<VehicleId, RoadTracker> m_trackers;
    /// The served lane nearest the middle of each road that has a section.
    Table<RoadId, std::optional<LanePoint>> m_middles;
};

} // namespace kerbside
