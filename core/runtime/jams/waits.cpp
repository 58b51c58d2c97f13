#include "core/runtime/jams/waits.h"

namespace kerbside::runtime {

VehicleId waitsFor(const TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const RoadUser& user = traffic.users[id];
    if (cab.stillS < standingS || cab.isAtStop()) {
        return {};
    }
    if (user.wish) {
        return user.wish->blocker;
    }
    if (user.haltM || cab.backingAtM) {
        return {};
    }
    if (user.passedBy) {
        return user.passedBy;
    }
    if (cab.trafficMps == 0) {
        return user.leader;
    }
    return user.precedents.empty() ? user.answer.because : user.precedents.back().cab;
}

bool waitsForFlow(const TrafficState& traffic, VehicleId id)
{
    for (std::size_t steps = 0; steps < traffic.cabs.size(); ++steps) {
        const VehicleId next = waitsFor(traffic, id);
        if (!next) {
            return traffic.cabs[id].stillS < standingS ||
                   traffic.users[id].answer.kind == Answer::Kind::Halted;
        }
        id = next;
    }
    return false;
}

PoolList<VehicleId> waitCycles(const TrafficState& traffic)
{
    PoolList<VehicleId> cycles(traffic.pool);
    // Each cab is marked with the one from which the walk that reached it began.
    PoolList<VehicleId> reachedFrom(traffic.cabs.size(), traffic.pool);
    for (const VehicleId start : traffic.onRoad) {
        VehicleId cab = start;
        while (cab && !reachedFrom[cab.index()]) {
            reachedFrom[cab.index()] = start;
            cab = waitsFor(traffic, cab);
        }
        if (cab && reachedFrom[cab.index()] == start) {
            cycles.push_back(cab);
        }
    }
    return cycles;
}

} // namespace kerbside::runtime
