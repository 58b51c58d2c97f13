#include "core/runtime/traffic/free_space.h"

namespace kerbside::runtime {

Claim claimOn(const TrafficState& traffic, const LaneSpan& span, VehicleId asker)
{
    for (const Presence& other : traffic.occupancy.on(span.lane)) {
        const RoadUser& user = traffic.users[other.cab];
        const Cab& cab = traffic.cabs[other.cab];
        const double nowM = cab.course.odometerM();
        const double stopsM = nowM + brakingM(cab.body.speedMps, cab.size(traffic.town));
        const double reachM = std::max({cab.backingAtM ? nowM : stopsM, user.sureToM, user.clearToM});
        if (other.cab != asker && nowM - other.fromM < span.toM && reachM - other.fromM > span.fromM) {
            return {other.cab, other.fromM + span.fromM};
        }
    }
    for (const Blockade& blockade : traffic.blockades) {
        const bool meets =
            blockade.lane == span.lane && blockade.fromM < span.toM && blockade.toM > span.fromM;
        if (meets && blockade.cab != asker && !blockade.isRequest) {
            return {blockade.cab, traffic.cabs[blockade.cab].pass->fromM()};
        }
    }
    return {};
}

Claim claimAcross(const TrafficState& traffic, const LaneSpan& span, VehicleId asker)
{
    for (const Conflict& conflict : traffic.map.conflictsOn(span.lane)) {
        if (conflict.fromM >= span.toM || conflict.toM <= span.fromM) {
            continue;
        }
        for (const Presence& rival : traffic.occupancy.on(conflict.rival)) {
            const double nowM = traffic.odometerM(rival.cab);
            const double fromM = rival.fromM + conflict.rivalFromM;
            if (rival.cab != asker && nowM < rival.fromM + conflict.rivalToM &&
                std::max(nowM, traffic.users[rival.cab].clearToM) > fromM) {
                return {rival.cab, fromM};
            }
        }
    }
    return {};
}

} // namespace kerbside::runtime
