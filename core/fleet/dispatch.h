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

    RideId hail(Ride ride, double now);
    void board(Cabs& cabs, RideId ride, double now);
    void cancel(Cabs& cabs, RideId ride);

    const Tariff& tariff() const { return m_tariff; }
    void setTariff(const Tariff& tariff) { m_tariff = tariff; }
    const Table<RideId, Ride>& rides() const { return m_rides; }
    std::size_t completed() const { return m_completed; }

private:
    const Stop& stopOf(PlaceId place) const { return m_bake.stops->verdicts[place].stop.value(); }
    void quote(const Request& request);
    VehicleId soonestCab(const Cabs& cabs, const Stop& pickup);
    void sendTo(Cab& cab, const Stop& stop, const Route& route) const;
    void sendToPickup(Cab& cab, const Stop& pickup);
    void leaveKerb(Cab& cab) const;
    void setOff(Cab& cab, double now);
    void advanceJob(Cab& cab, double now);

    const Bake& m_bake;
    Tariff m_tariff;
    Router m_router;
    Demand m_demand;
    Table<RideId, Ride> m_rides;
    std::deque<RideId> m_waiting;
    std::size_t m_completed = 0;
};

} // namespace kerbside
