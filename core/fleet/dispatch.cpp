#include "core/fleet/dispatch.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// The reading up to which a cab's way is settled, because it could not brake and pull in any sooner.
double settledUntilM(const Cab& cab, const CabSettings& settings)
{
    const double speedMps = cab.body.speedMps;
    return cab.course.readingM() + speedMps * speedMps / (2 * plannedBrakingMps2(settings)) +
           2 * settings.lengthM;
}

/// The first edge of a cab's course that is still open to change.
const Course::Leg& openLeg(const Cab& cab, double readingM)
{
    const std::vector<Course::Leg>& legs = cab.course.legs();
    return *std::find_if(legs.begin(), legs.end() - 1,
                         [readingM](const Course::Leg& leg) { return !leg.turn && leg.toM >= readingM; });
}

} // namespace

Dispatch::Dispatch(const Bake& bake, std::size_t cabs, std::uint64_t seed)
    : m_bake(bake), m_tariff(bake.settings.fare.tariff), m_router(*bake.graph, *bake.routing),
      m_demand(bake, cabs, seed)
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
VehicleId Dispatch::soonestCab(const Cabs& cabs, const Stop& pickup)
{
    std::vector<std::pair<double, VehicleId>> idle;
    for (const VehicleId id : cabs.ids()) {
        if (cabs[id].state == RideState::Idle) {
            idle.emplace_back(distance(cabs[id].body.pose.pos, pickup.pos.xy()), id);
        }
    }
    std::ranges::sort(idle);
    VehicleId soonest;
    double leastS = std::numeric_limits<double>::max();
    for (const auto& [distanceM, id] : idle) {
        if (distanceM / m_bake.routing->topSpeedMps >= leastS) {
            break;
        }
        const double settledM = settledUntilM(cabs[id], m_bake.settings.cab);
        const Course::Leg& leg = openLeg(cabs[id], settledM);
        const LanePoint from{leg.edge, std::max(settledM - leg.fromM, 0.0)};
        const double runOnM = leg.fromM + from.alongM - cabs[id].course.readingM();
        const double runOnS = runOnM / m_bake.graph->edges[leg.edge].lane.at(from.alongM).speedMps;
        const std::optional<Route> route = m_router.route(from, pickup.lanePoint, leg.state);
        if (route && runOnS + route->travel.seconds() < leastS) {
            leastS = runOnS + route->travel.seconds();
            soonest = id;
        }
    }
    return soonest;
}

void Dispatch::sendTo(Cab& cab, const Stop& stop, const Route& route) const
{
    cab.course.extend(route.moves);
    cab.stopAtM = cab.course.legs().back().fromM + stop.lanePoint.alongM;
    cab.pullIn.aimAt(*cab.stopAtM, stop.nudgeM * sideSign(m_bake.settings.rules.driveOn),
                     stop.lanePoint.alongM, cab.course.readingM(), m_bake.settings.cab);
}

void Dispatch::sendToPickup(Cab& cab, const Stop& pickup)
{
    const LanePoint from = cab.course.cutAt(settledUntilM(cab, m_bake.settings.cab));
    sendTo(cab, pickup, m_router.route(from, pickup.lanePoint, cab.course.legs().back().state).value());
    cab.state = RideState::ToPickup;
}

void Dispatch::leaveKerb(Cab& cab) const
{
    const double nowM = cab.course.readingM();
    cab.pullIn.leave(nowM, cab.course.legs().back().toM - nowM, m_bake.settings.cab);
    if (cab.state != RideState::ToPickup) {
        cab.course.forgetHistory();
    }
    cab.stopAtM.reset();
}

void Dispatch::setOff(Cab& cab, double now)
{
    Ride& ride = m_rides[cab.ride];
    leaveKerb(cab);
    sendTo(cab, stopOf(ride.to),
           m_router.route(stopOf(ride.from).lanePoint, stopOf(ride.to).lanePoint).value());
    cab.state = RideState::Riding;
    ride.pickedUpAt = now;
}

RideId Dispatch::hail(Ride ride, double now)
{
    ride.requestedAt = now;
    ride.awaitsBoarding = true;
    m_waiting.push_front(m_rides.add(ride));
    return m_waiting.front();
}

void Dispatch::board(Cabs& cabs, RideId ride, double now)
{
    m_rides[ride].awaitsBoarding = false;
    setOff(cabs[m_rides[ride].vehicle], now);
}

void Dispatch::cancel(Cabs& cabs, RideId ride)
{
    m_rides[ride].cancelled = true;
    std::erase(m_waiting, ride);
    if (const VehicleId vehicle = m_rides[ride].vehicle) {
        Cab& cab = cabs[vehicle];
        leaveKerb(cab);
        cab.state = RideState::Idle;
        cab.ride = {};
    }
}

void Dispatch::advanceJob(Cab& cab, double now)
{
    Ride& ride = m_rides[cab.ride];
    const bool doorsClosed = now >= cab.doorsCloseAt;
    if (cab.state == RideState::ToPickup && cab.isAtStop()) {
        cab.state = RideState::Waiting;
        cab.doorsCloseAt = now + m_bake.settings.fleet.boardingS;
    } else if (cab.state == RideState::Waiting && doorsClosed && !ride.awaitsBoarding) {
        setOff(cab, now);
    } else if (cab.state == RideState::Riding && cab.isAtStop()) {
        cab.state = RideState::Arrived;
        cab.doorsCloseAt = now + m_bake.settings.fleet.boardingS;
        ride.completedAt = now;
        ride.charge = ride.quote;
        cab.payment = Payment{ride.quote, *ride.charge};
        ++m_completed;
    } else if (cab.state == RideState::Arrived && doorsClosed && !cab.payment) {
        leaveKerb(cab);
        cab.state = RideState::Idle;
        cab.ride = {};
    }
}

void Dispatch::update(Cabs& cabs, double now)
{
    while (const std::optional<Request> request = m_demand.nextDue(now)) {
        quote(*request);
    }
    while (!m_waiting.empty()) {
        Ride& ride = m_rides[m_waiting.front()];
        ride.vehicle = soonestCab(cabs, stopOf(ride.from));
        if (!ride.vehicle) {
            break;
        }
        cabs[ride.vehicle].ride = m_waiting.front();
        sendToPickup(cabs[ride.vehicle], stopOf(ride.from));
        m_waiting.pop_front();
    }
    for (Cab& cab : cabs) {
        if (cab.ride) {
            advanceJob(cab, now);
        }
    }
}

} // namespace kerbside
