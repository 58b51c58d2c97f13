// Buses, which call at the stops of one fixed route for ever.
#pragma once

#include "core/fleet/decisions.h"
#include "core/fleet/job.h"

namespace kerbside {

/// The places in `fleet.busRoute` or, where that is empty, a round of the served landmarks. Throws InputError
/// for a name that is not one served place, or a route of under two.
std::vector<PlaceId> busRoute(const Bake& bake);

class BusService {
public:
    BusService(const Bake& bake, Jobs& jobs, Decisions& decisions);

    void update(double now);

private:
    struct Bus {
        VehicleId vehicle;
        /// The call that it is making or heading for.
        std::size_t call = 0;
    };

    void sendOn(const Bus& bus);

    const Bake& m_bake;
    Jobs& m_jobs;
    Decisions& m_decisions;
    std::vector<PlaceId> m_calls;
    std::vector<Bus> m_buses;
};

} // namespace kerbside
