#include "core/runtime/fleet/bus_service.h"

namespace kerbside::runtime {

void BusService::sendTo(VehicleId bus, std::size_t call)
{
    Job& job = m_jobs[bus];
    job.state = RideState::Riding;
    const std::vector<Stop>& calls = m_town.busRoutes[job.route].calls;
    job.call = static_cast<std::uint32_t>(call % calls.size());
    m_decisions.ask(bus, Goal::parkingAt(calls[job.call]), true);
}

std::size_t BusService::nextCallFor(VehicleId bus)
{
    const std::vector<Stop>& calls = m_town.busRoutes[m_jobs[bus].route].calls;
    const auto soonest = std::ranges::min_element(calls, {}, [&](const Stop& call) {
        return m_decisions.secondsTo(bus, Goal::parkingAt(call)).value_or(std::numeric_limits<double>::max());
    });
    return static_cast<std::size_t>(soonest - calls.begin());
}

void BusService::update(double now)
{
    if (m_town.busRoutes.empty()) {
        return;
    }
    for (const VehicleId id : m_jobs.ids()) {
        Job& job = m_jobs[id];
        if (!job.is(VehicleRole::Bus)) {
            continue;
        }
        if (job.state == RideState::Riding && m_decisions.hasArrived(id)) {
            job.state = RideState::Waiting;
            // Some get off, and then some get on.
            job.doorsCloseAt = now + 2 * m_town.settings.fleet.boardingS;
        } else if (job.state == RideState::Waiting && now >= job.doorsCloseAt) {
            sendTo(id, job.call + 1);
        }
    }
}

} // namespace kerbside::runtime
