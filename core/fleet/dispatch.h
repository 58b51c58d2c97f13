// Rides: quoting requests, giving them to cabs, and taking each cab through its job.
#pragma once

#include "core/fleet/decisions.h"
#include "core/fleet/demand.h"
#include "core/fleet/job.h"

#include <deque>

namespace kerbside {

class Dispatch {
public:
    Dispatch(const Bake& bake, Jobs& jobs, Drivers& drivers, Decisions& decisions, Demand demand);

    void update(double now);

    RideId hail(Ride ride, double now);
    void board(RideId ride, double now);
    void cancel(RideId ride);

    const Tariff& tariff() const { return m_tariff; }
    void setTariff(const Tariff& tariff) { m_tariff = tariff; }
    const Table<RideId, Ride>& rides() const { return m_rides; }
    std::size_t completed() const { return m_completed; }

private:
    const Stop& stopOf(PlaceId place) const { return m_bake.stops->verdicts[place].stop.value(); }
    void quote(const Request& request);
    VehicleId soonestCab(const Stop& pickup);
    void assignWaiting();
    void setOff(VehicleId cab, double now);
    void endJob(VehicleId cab);
    void advanceJob(VehicleId cab, double now);

    const Bake& m_bake;
    Jobs& m_jobs;
    Drivers& m_drivers;
    Decisions& m_decisions;
    Tariff m_tariff;
    Router m_router;
    Demand m_demand;
    Table<RideId, Ride> m_rides;
    std::deque<RideId> m_waiting;
    std::size_t m_completed = 0;
};

} // namespace kerbside
