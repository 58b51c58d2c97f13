// Rides: booking them, giving them to cabs, and taking each cab through its job.
#pragma once

#include "core/runtime/fleet/decisions.h"
#include "core/runtime/fleet/demand.h"
#include "core/runtime/fleet/quoter.h"
#include "core/runtime/fleet/ride_events.h"

namespace kerbside::runtime {

/// An action that the rules refuse gives false and changes nothing.
class Dispatch {
public:
    Dispatch(const Town& town, Pool& pool, Jobs& jobs, Drivers& drivers, Decisions& decisions, Demand demand);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle);
    /// Takes a cab off its ride, before the cab is removed.
    void dismiss(VehicleId vehicle, double now);
    void update(double now);

    Quoter& quoter() { return m_quoter; }
    const Quoter& quoter() const { return m_quoter; }
    /// The time of day and the surge that a request would meet now.
    Occasion occasion(double now) const { return m_quoter.occasion(now, m_waiting.size()); }

    /// A player's ride, already quoted, goes to the head of the queue. None where a place has no stop.
    RideId hail(Ride ride, bool awaitsAlighting, double now);
    /// Free until the passenger has got in, and refused after that.
    bool cancel(RideId ride, double now);
    bool board(RideId ride, double now);
    bool alight(RideId ride);

    /// Null once it is over.
    const OpenRide* find(RideId ride) const;
    Demand& demand() { return m_demand; }
    RideEvents& events() { return m_events; }

    void persist(Archive& archive);

private:
    /// The cab that has this ride, if it is in this state.
    VehicleId cabWith(RideId ride, RideState state) const;
    void tell(RideEvent::Kind kind, const OpenRide& open, double now) { m_events.add({kind, now, open}); }
    void takeRequest(const Request& request, double now);
    void giveUpLongWaits(double now, double patienceS);
    void withdraw(const OpenRide& found, bool gaveUp, double now);
    VehicleId soonestCab(const Ride& ride);
    void assignWaiting(double now);
    void requeue(VehicleId cab);
    void setOff(VehicleId cab, double now);
    void endJob(VehicleId cab);
    void advanceJob(VehicleId cab, double now);

    const Town& m_town;
    Jobs& m_jobs;
    Drivers& m_drivers;
    Decisions& m_decisions;
    Quoter m_quoter;
    Demand m_demand;
    std::size_t m_requested = 0;
    PoolList<OpenRide> m_waiting;
    /// Each means something only while that vehicle's job names a ride.
    Table<VehicleId, OpenRide> m_carried;
    /// The idle cabs by their distance from a pickup.
    PoolList<std::pair<double, VehicleId>> m_idle;
    RideEvents m_events;
};

} // namespace kerbside::runtime
