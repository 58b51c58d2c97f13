// What a simulation keeps of its past: each vehicle's trail, and how busy the fleet was.
#pragma once

#include "core/fleet/simulation.h"

#include <deque>

namespace kerbside::editor {

/// One interval of the run.
struct FleetInterval {
    double endT = 0;
    /// Cabs counted, over all the looks taken in the interval; those with a job; and those with a passenger.
    double cabs = 0;
    double hired = 0;
    double carrying = 0;
    std::size_t ticks = 0;
    std::size_t decisions = 0;
    /// The greatest of each figure in any one tick.
    Workload peak;

    void include(const FleetInterval& later);
};

class RunHistory {
public:
    /// After each step.
    void note(const Simulation& simulation);

    /// The intervals grow longer as the run does, so that there are never more than a chart can show.
    const std::vector<FleetInterval>& intervals() const { return m_intervals; }
    /// Where a vehicle has been over the last `seconds`, which may be up to a minute. The oldest comes first.
    std::vector<Vec3> trail(VehicleId vehicle, double seconds) const;

private:
    void look(const Simulation& simulation, FleetInterval& interval);
    void halve();

    double m_intervalS = 1;
    double m_nextLookT = 0;
    std::vector<FleetInterval> m_intervals;
    /// Every vehicle's position at each look, by rising id.
    std::deque<std::vector<std::pair<VehicleId, Vec3>>> m_looks;
};

} // namespace kerbside::editor
