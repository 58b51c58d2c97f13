#include "core/runtime/fleet/dispatch.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace kerbside::runtime {
namespace {

/// A pickup goes to another cab when its own has been backing out, or shut in, for this long.
constexpr double shutInS = 20;

} // namespace

Dispatch::Dispatch(const Town& town, Pool& pool, Jobs& jobs, Drivers& drivers, Decisions& decisions,
                   Demand demand)
    : m_town(town), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_quoter(town, jobs),
      m_demand(std::move(demand)), m_waiting(pool), m_idle(pool)
{
    m_events.makeRoomFor(0);
}

void Dispatch::enrol(VehicleId vehicle)
{
    m_carried.renew(vehicle, {});
    m_events.makeRoomFor(m_carried.size());
}

void Dispatch::persist(Archive& archive)
{
    archive(m_quoter, m_demand, m_requested, m_waiting, m_carried, m_events);
}

void Dispatch::takeRequest(const Request& request, double now)
{
    const std::uint64_t workBefore = m_quoter.work();
    const Route* route = m_quoter.route(request.from, request.to);
    m_decisions.spend(m_quoter.work() - workBefore);
    if (route == nullptr) {
        return;
    }
    Occasion asked = occasion(now);
    // It has a draw of its own, so that classes change no passenger's journey.
    asked.type = m_quoter.classWanted(request.from, request.to, Random(m_requested).fraction());
    const Price price = m_quoter.rules().price(request.from, request.to, route->travel, asked);
    m_waiting.push_back({.id = RideId(m_requested++),
                         .ride = {.from = request.from,
                                  .to = request.to,
                                  .travel = route->travel,
                                  .quote = price.fare(),
                                  .requestedAt = request.at,
                                  .price = price}});
    tell(RideEvent::Kind::Requested, m_waiting.back(), now);
}

/// Routes the idle cabs nearest first, until even a straight line at top speed could not win.
VehicleId Dispatch::soonestCab(const Ride& ride)
{
    const Stop& pickup = m_town.stopOf(ride.from);
    m_idle.clear();
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].isForHire() && !m_jobs[id].isQueuing &&
            m_quoter.mayCarry(m_jobs[id].type, ride.from, ride.to, ride.price.occasion.type)) {
            m_idle.emplace_back(planDistance(m_drivers.sample(id).pos, pickup.pos), id);
        }
    }
    std::ranges::make_heap(m_idle, std::greater<>());
    VehicleId soonest;
    std::optional<double> leastS;
    while (!m_idle.empty() && (!leastS || m_idle.front().first / m_town.routing.topSpeedMps < *leastS)) {
        const VehicleId id = m_idle.front().second;
        std::ranges::pop_heap(m_idle, std::greater<>());
        m_idle.pop_back();
        if (const std::optional<double> seconds = m_decisions.secondsTo(id, Goal::parkingAt(pickup), leastS);
            seconds && (!leastS || seconds < leastS)) {
            leastS = seconds;
            soonest = id;
        }
    }
    return soonest;
}

void Dispatch::assignWaiting(double now)
{
    // With cabs of several sizes, a ride that no free cab fits must not hold up the rides behind it.
    const std::size_t mostPassedOver = m_town.cabMix.empty() ? 1 : 32;
    for (std::size_t next = 0;
         next < std::min(m_waiting.size(), mostPassedOver) && m_decisions.canMakeAnother();) {
        const Stop& pickup = m_town.stopOf(m_waiting[next].ride.from);
        const VehicleId cab = soonestCab(m_waiting[next].ride);
        if (!cab) {
            ++next;
            continue;
        }
        OpenRide& open = m_carried[cab] = m_waiting[next];
        m_waiting.erase(m_waiting.begin() + static_cast<std::ptrdiff_t>(next));
        open.ride.vehicle = cab;
        m_jobs[cab].ride = open.id;
        m_jobs[cab].state = RideState::ToPickup;
        m_decisions.makeNow(cab, Goal::parkingAt(pickup));
        tell(RideEvent::Kind::Assigned, open, now);
    }
}

void Dispatch::requeue(VehicleId cab)
{
    Ride& ride = m_waiting.insert(m_waiting.begin(), m_carried[cab])->ride;
    ride.vehicle = {};
    ride.cabArrivedAt.reset();
    endJob(cab);
}

void Dispatch::dismiss(VehicleId vehicle, double now)
{
    const RideState state = m_jobs[vehicle].ride ? m_jobs[vehicle].state : RideState::Idle;
    if (state == RideState::ToPickup || state == RideState::Waiting) {
        requeue(vehicle);
        return;
    }
    if (state == RideState::Riding) {
        m_carried[vehicle].ride.cancelled = true;
        tell(RideEvent::Kind::Cancelled, m_carried[vehicle], now);
    }
    endJob(vehicle);
}

void Dispatch::setOff(VehicleId cab, double now)
{
    OpenRide& open = m_carried[cab];
    m_decisions.ask(cab, Goal::parkingAt(m_town.stopOf(open.ride.to)), true);
    m_jobs[cab].state = RideState::Riding;
    open.ride.pickedUpAt = now;
    tell(RideEvent::Kind::Started, open, now);
}

void Dispatch::endJob(VehicleId cab)
{
    m_decisions.release(cab);
    m_jobs[cab].state = RideState::Idle;
    m_jobs[cab].ride = {};
}

RideId Dispatch::hail(Ride ride, bool awaitsAlighting, double now)
{
    if (!m_town.serves(ride.from) || !m_town.serves(ride.to)) {
        return {};
    }
    ride.requestedAt = now;
    ride.awaitsBoarding = true;
    m_waiting.insert(m_waiting.begin(), {RideId(m_requested++), ride, true, awaitsAlighting});
    tell(RideEvent::Kind::Requested, m_waiting.front(), now);
    return m_waiting.front().id;
}

const OpenRide* Dispatch::find(RideId ride) const
{
    for (const VehicleId id : m_jobs.ids()) {
        if (ride && m_jobs[id].ride == ride) {
            return &m_carried[id];
        }
    }
    const auto waiting = std::ranges::find(m_waiting, ride, &OpenRide::id);
    return waiting == m_waiting.end() ? nullptr : &*waiting;
}

VehicleId Dispatch::cabWith(RideId ride, RideState state) const
{
    const OpenRide* open = find(ride);
    const VehicleId cab = open != nullptr ? open->ride.vehicle : VehicleId();
    return cab && m_jobs[cab].state == state ? cab : VehicleId();
}

bool Dispatch::board(RideId ride, double now)
{
    const VehicleId cab = cabWith(ride, RideState::Waiting);
    if (cab) {
        m_carried[cab].ride.awaitsBoarding = false;
        setOff(cab, now);
        // The player is shown the way at once, whoever's turn it is.
        m_decisions.makeNow(cab, Goal::parkingAt(m_town.stopOf(m_carried[cab].ride.to)));
    }
    return static_cast<bool>(cab);
}

bool Dispatch::alight(RideId ride)
{
    const VehicleId cab = cabWith(ride, RideState::Arrived);
    return cab && std::exchange(m_carried[cab].awaitsAlighting, false);
}

void Dispatch::withdraw(const OpenRide& found, bool gaveUp, double now)
{
    OpenRide open = found;
    open.ride.cancelled = true;
    open.ride.gaveUp = gaveUp;
    if (open.ride.vehicle) {
        endJob(open.ride.vehicle);
    } else {
        m_waiting.erase(m_waiting.begin() + (&found - m_waiting.data()));
    }
    tell(RideEvent::Kind::Cancelled, open, now);
}

bool Dispatch::cancel(RideId ride, double now)
{
    const OpenRide* found = find(ride);
    if (found == nullptr || found->ride.pickedUpAt) {
        return false;
    }
    withdraw(*found, false, now);
    return true;
}

void Dispatch::giveUpLongWaits(double now, double patienceS)
{
    const auto givesUp = [=](const OpenRide& open) {
        return !open.isHailed && now - open.ride.requestedAt > patienceS;
    };
    for (std::size_t index = m_waiting.size(); index-- > 0;) {
        if (givesUp(m_waiting[index])) {
            withdraw(m_waiting[index], true, now);
        }
    }
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].ride && m_jobs[id].state == RideState::ToPickup && givesUp(m_carried[id])) {
            withdraw(m_carried[id], true, now);
        }
    }
}

void Dispatch::advanceJob(VehicleId cab, double now)
{
    Job& job = m_jobs[cab];
    OpenRide& open = m_carried[cab];
    const bool doorsClosed = now >= job.doorsCloseAt;
    job.freeAt = job.state != RideState::ToPickup || m_drivers.canBeSent(cab) ? now : job.freeAt;
    if (job.state == RideState::ToPickup && now - job.freeAt > shutInS) {
        requeue(cab);
    } else if (job.state == RideState::ToPickup && m_decisions.hasArrived(cab)) {
        job.state = RideState::Waiting;
        job.doorsCloseAt = now + m_town.settings.fleet.boardingS;
        open.ride.cabArrivedAt = now;
        tell(RideEvent::Kind::CabArrived, open, now);
    } else if (job.state == RideState::Waiting && doorsClosed && !open.ride.awaitsBoarding) {
        setOff(cab, now);
    } else if (job.state == RideState::Riding && m_decisions.hasArrived(cab)) {
        job.state = RideState::Arrived;
        job.doorsCloseAt = now + m_town.settings.fleet.boardingS;
        open.ride.completedAt = now;
        open.ride.charge = open.ride.quote;
        job.payment = Payment{open.ride.quote, *open.ride.charge};
        tell(RideEvent::Kind::Ended, open, now);
    } else if (job.state == RideState::Arrived && doorsClosed && !job.payment && !open.awaitsAlighting) {
        endJob(cab);
    }
}

void Dispatch::update(double now)
{
    m_demand.advance(now, m_quoter.clock().minuteAt(now));
    while (const std::optional<Request> request = m_demand.nextDue(now)) {
        takeRequest(*request, now);
    }
    if (const std::optional<double> patienceS = m_town.settings.fleet.patienceS) {
        giveUpLongWaits(now, *patienceS);
    }
    assignWaiting(now);
    for (const VehicleId id : m_jobs.ids()) {
        if (m_jobs[id].ride) {
            advanceJob(id, now);
        }
    }
}

} // namespace kerbside::runtime
