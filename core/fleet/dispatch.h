// Rides: quoting requests, giving them to cabs, and taking each cab through its job.
#pragma once

#include "core/fleet/cab.h"
#include "core/fleet/demand.h"
#include "core/routing/router.h"

#include <deque>

namespace kerbside {

class Dispatch {
public:
    Dispatch(const Bake& bake, std::size_t cabs, std::uint64_t seed);

    void update(Cabs& cabs, double now);

    const Table<RideId, Ride>& rides() const { return m_rides; }
    std::size_t completed() const { return m_completed; }

private:
    const Stop& stopOf(PlaceId place) const { return m_bake.stops->verdicts[place].stop.value(); }
    void quote(const Request& request);
    VehicleId soonestCab(const Cabs& cabs, const Stop& pickup);
    void sendTo(Cab& cab, const Stop& stop, const Route& route) const;
    void sendToPickup(Cab& cab, const Stop& pickup);
    void leaveKerb(Cab& cab) const;
    void advanceJob(Cab& cab, double now);

    const Bake& m_bake;
    Router m_router;
    Demand m_demand;
    Table<RideId, Ride> m_rides;
    std::deque<RideId> m_waiting;
    std::size_t m_completed = 0;
};

} // namespace kerbside
