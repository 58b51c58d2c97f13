// Buses, which call at the stops of their routes for ever.
#pragma once

#include "core/runtime/fleet/decisions.h"

namespace kerbside::runtime {

class BusService {
public:
    BusService(const Town& town, Jobs& jobs, Decisions& decisions)
        : m_town(town), m_jobs(jobs), m_decisions(decisions)
    {
    }

    /// Sends a bus to one of its route's calls, counting round and round.
    void sendTo(VehicleId bus, std::size_t call);
    /// The call that a bus can get to soonest, or the first where it can get to none.
    std::size_t nextCallFor(VehicleId bus);
    void update(double now);

private:
    const Town& m_town;
    Jobs& m_jobs;
    Decisions& m_decisions;
};

} // namespace kerbside::runtime
