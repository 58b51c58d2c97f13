#include "core/fleet/dispatch.h"

#include <algorithm>
#include <limits>

namespace kerbside {

Dispatch::Dispatch(const Bake& bake, Jobs& jobs, Drivers& drivers, Decisions& decisions, Demand demand)
    : m_bake(bake), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions),
      m_tariff(bake.settings.fare.tariff), m_router(*bake.graph, *bake.routing), m_demand(std::move(demand))
{
}

void Dispatch::quote(const Request& request)
{
    const Travel travel =
        m_router.route(stopOf(request.from).lanePoint, stopOf(request.to).lanePoint).value().travel;
    m_waiting.push_back(m_rides.add({.from = request.from,
                                     .to = request.to,
                                     .travel = travel,
                                     .quote = fareFor(m_tariff, travel),
                                     .requestedAt = request.at}));
}

/// Routes the idle cabs nearest first, until even a straight line at top speed could not win.
VehicleId Dispatch::soonestCab(const Stop& pickup)
{
    std::vector<std::pair<double, VehicleId>> idle;
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].isForHire()) {
            idle.emplace_back(planDistance(m_drivers.sample(id).pos, pickup.pos), id);
        }
    }
    std::ranges::sort(idle);
    VehicleId soonest;
    double leastS = std::numeric_limits<double>::max();
    for (const auto& [distanceM, id] : idle) {
        if (distanceM / m_bake.routing->topSpeedMps >= leastS) {
            break;
        }
        if (const std::optional<double> seconds = m_decisions.secondsTo(id, pickup.lanePoint);
            seconds && *seconds < leastS) {
            leastS = *seconds;
            soonest = id;
        }
    }
    return soonest;
}

void Dispatch::assignWaiting()
{
    while (!m_waiting.empty() && m_decisions.canMakeAnother()) {
        Ride& ride = m_rides[m_waiting.front()];
        ride.vehicle = soonestCab(stopOf(ride.from));
        if (!ride.vehicle) {
            break;
        }
        m_jobs[ride.vehicle].ride = m_waiting.front();
        m_jobs[ride.vehicle].state = RideState::ToPickup;
        m_decisions.makeNow(ride.vehicle, Goal::parkingAt(stopOf(ride.from)));
        m_waiting.pop_front();
    }
}

void Dispatch::setOff(VehicleId cab, double now)
{
    Ride& ride = m_rides[m_jobs[cab].ride];
    m_decisions.ask(cab, Goal::parkingAt(stopOf(ride.to)), true);
    m_jobs[cab].state = RideState::Riding;
    ride.pickedUpAt = now;
}

void Dispatch::endJob(VehicleId cab)
{
    m_decisions.release(cab);
    m_jobs[cab].state = RideState::Idle;
    m_jobs[cab].ride = {};
}

RideId Dispatch::hail(Ride ride, double now)
{
    ride.requestedAt = now;
    ride.awaitsBoarding = true;
    m_waiting.push_front(m_rides.add(ride));
    return m_waiting.front();
}

void Dispatch::board(RideId ride, double now)
{
    m_rides[ride].awaitsBoarding = false;
    setOff(m_rides[ride].vehicle, now);
    // The player is shown the way at once, whoever's turn it is.
    m_decisions.makeNow(m_rides[ride].vehicle, Goal::parkingAt(stopOf(m_rides[ride].to)));
}

void Dispatch::cancel(RideId ride)
{
    m_rides[ride].cancelled = true;
    std::erase(m_waiting, ride);
    if (const VehicleId vehicle = m_rides[ride].vehicle) {
        endJob(vehicle);
    }
}

void Dispatch::advanceJob(VehicleId cab, double now)
{
    Job& job = m_jobs[cab];
    Ride& ride = m_rides[job.ride];
    const bool doorsClosed = now >= job.doorsCloseAt;
    if (job.state == RideState::ToPickup && m_decisions.hasArrived(cab)) {
        job.state = RideState::Waiting;
        job.doorsCloseAt = now + m_bake.settings.fleet.boardingS;
    } else if (job.state == RideState::Waiting && doorsClosed && !ride.awaitsBoarding) {
        setOff(cab, now);
    } else if (job.state == RideState::Riding && m_decisions.hasArrived(cab)) {
        job.state = RideState::Arrived;
        job.doorsCloseAt = now + m_bake.settings.fleet.boardingS;
        ride.completedAt = now;
        ride.charge = ride.quote;
        job.payment = Payment{ride.quote, *ride.charge};
        ++m_completed;
    } else if (job.state == RideState::Arrived && doorsClosed && !job.payment) {
        endJob(cab);
    }
}

void Dispatch::update(double now)
{
    while (const std::optional<Request> request = m_demand.nextDue(now)) {
        quote(*request);
    }
    assignWaiting();
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].ride) {
            advanceJob(id, now);
        }
    }
}

} // namespace kerbside
