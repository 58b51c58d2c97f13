#include "core/runtime/fleet/quoter.h"

#include <algorithm>

namespace kerbside::runtime {

Quoter::Quoter(const Town& town, const Jobs& jobs)
    : m_town(town), m_jobs(jobs), m_rules(town.fares), m_clock(town.settings.fleet.clock),
      m_router(town.router()), m_route(m_router.roomyRoute())
{
}

const Route* Quoter::route(PlaceId from, PlaceId to)
{
    const bool isRouted =
        m_town.serves(from) && m_town.serves(to) &&
        m_router.findRoute(m_route, m_town.stopOf(from).lanePoint, m_town.stopOf(to).lanePoint);
    return isRouted ? &m_route : nullptr;
}

Occasion Quoter::occasion(double now, std::size_t requestsWaiting) const
{
    const auto cabsFree = static_cast<std::size_t>(std::ranges::count_if(m_jobs, &Job::isForHire));
    return {m_clock.minuteAt(now), cabType, m_rules->surgePercent(requestsWaiting, cabsFree)};
}

bool Quoter::mayCarry(VehicleTypeId cab, PlaceId from, PlaceId to, VehicleTypeId booked) const
{
    return (booked == cabType || booked == cab) && m_town.fits(cab, m_town.stopOf(from)) &&
           m_town.fits(cab, m_town.stopOf(to));
}

bool Quoter::offers(VehicleTypeId booked, PlaceId from, PlaceId to) const
{
    const auto isOfType = [booked](const Job& job) { return job.is(VehicleRole::Cab) && job.type == booked; };
    return booked == cabType || (m_rules->classOf(booked).type == booked &&
                                 std::ranges::any_of(m_jobs, isOfType) && mayCarry(booked, from, to, booked));
}

VehicleTypeId Quoter::classWanted(PlaceId from, PlaceId to, double draw) const
{
    for (const TypeShare& one : m_town.cabMix) {
        draw -= one.share;
        if (draw < 0) {
            return offers(one.type, from, to) ? one.type : cabType;
        }
    }
    return cabType;
}

} // namespace kerbside::runtime
