#include "core/runtime/traffic/following.h"

#include "core/runtime/traffic/passing.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// The last few centimetres are not worth creeping over.
constexpr double creepM = 0.1;

} // namespace

// Krauss's rule: slow enough to stop behind the one ahead, even if that brakes as hard as it can.
double speedBehindMps(double gapM, double aheadMps, const DrivingSettings& settings)
{
    const double braking = plannedBrakingMps2(settings.cab);
    const double lag = braking * (settings.fleet.headwayS + settings.fleet.stepS);
    const double roomM = gapM + aheadMps * aheadMps / (2 * settings.cab.brakingMps2);
    return roomM < creepM ? 0 : std::sqrt(lag * lag + 2 * braking * roomM) - lag;
}

double speedBehindMps(const TrafficState& traffic, VehicleId follower, double gapM, VehicleId ahead)
{
    const DrivingSettings& settings = traffic.cabs[follower].settings(traffic.town);
    const double aheadMps = std::max(traffic.cabs[ahead].body.speedMps, 0.0);
    // The speed from which the follower's own brakes would stop in the same distance, if that is lower.
    const double ratio = settings.cab.brakingMps2 / traffic.sizeOf(ahead).brakingMps2;
    return speedBehindMps(gapM, ratio < 1 ? aheadMps * std::sqrt(ratio) : aheadMps, settings);
}

double sureBehindM(const TrafficState& traffic, VehicleId follower, const Presence& ahead, double laneFromM)
{
    const double sureToM = traffic.users[ahead.cab].sureToM;
    if (sureToM < ahead.fromM || sureToM > ahead.goneM) {
        return unlimited;
    }
    return laneFromM + sureToM - ahead.fromM - traffic.spacingBetween(follower, ahead.cab) - 1.5 * creepM;
}

namespace {

/// Slows the cab for each that is ahead on its lanes, and gives how far they are sure to let it get.
double followOthers(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const double nowM = cab.course.odometerM();
    double sureToM = unlimited;
    const DrivingSettings& settings = cab.settings(traffic.town);
    const auto slowFor = [&](VehicleId other, double speedMps) {
        if (speedMps < cab.trafficMps) {
            cab.trafficMps = speedMps;
            user.leader = other;
        }
    };

    for (const Presence& own : traffic.occupancy.of(id)) {
        if (own.isLeaving && nowM >= own.goneM) {
            continue;
        }
        const Occupancy& occupancy = traffic.occupancy;
        for (const Presence& other :
             occupancy.isShared(own.lane) ? occupancy.on(own.lane) : std::span<const Presence>()) {
            if (other.cab == id || (cab.pass && traffic.users[other.cab].passedBy == id)) {
                continue;
            }
            const Cab& ahead = traffic.cabs[other.cab];
            const double alongM = ahead.course.odometerM() - other.fromM;
            const bool isAhead = own.fromM + alongM > nowM
                                     ? alongM >= 0 || !traffic.users[other.cab].letsThrough(id)
                                     : alongM < 0 && user.letsThrough(other.cab);
            if (!isAhead || ahead.course.odometerM() > other.goneM) {
                continue;
            }
            sureToM = std::min(sureToM, sureBehindM(traffic, id, other, own.fromM));
            if (alongM < 0) {
                continue;
            }
            const double gapM = own.fromM + alongM - nowM - traffic.spacingBetween(id, other.cab);
            slowFor(other.cab, speedBehindMps(traffic, id, gapM, other.cab));
            if (const std::optional<double> backM = hangBackM(traffic, own, other)) {
                slowFor(other.cab, speedBehindMps(*backM - nowM, 0, settings));
                sureToM = std::min(sureToM, *backM - 1.5 * creepM);
            }
        }
        for (const Blockade& blockade : traffic.blockades) {
            const double fromM = own.fromM + blockade.fromM;
            const bool isExcused = blockade.isRequest && (blockade.cab == id || user.sureToM > fromM);
            if (blockade.lane == own.lane && own.fromM + blockade.toM > nowM && !isExcused) {
                slowFor(blockade.cab, speedBehindMps(fromM - nowM, 0, settings));
                sureToM = blockade.isRequest ? std::min(sureToM, fromM - 1.5 * creepM) : sureToM;
            }
        }
    }
    return sureToM;
}

} // namespace

double ownHoldM(const TrafficState& traffic, VehicleId id)
{
    const RoadUser& user = traffic.users[id];
    double holdM = user.haltM.value_or(unlimited);
    if (user.change) {
        holdM = std::min(holdM, user.change->byM.value_or(user.change->edgeToM - outsideM));
    }
    if (user.signal && user.signal->isStopping) {
        holdM = std::min(holdM, user.signal->lineM - traffic.sizeOf(id).lengthM / 2);
    }
    return holdM;
}

void keepDistance(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    cab.trafficMps = unlimited;
    user.leader = {};
    double sureToM = std::min({user.holdM(), cab.stopAtM.value_or(unlimited), cab.barrierM, cab.course.endM(),
                               user.lookToM - traffic.spacingM});
    sureToM = std::min(sureToM, ownHoldM(traffic, id));
    if (const std::optional<Obstruction>& ahead = user.obstruction) {
        cab.trafficMps =
            speedBehindMps(ahead->waitM - cab.course.odometerM(), ahead->awayMps, cab.settings(traffic.town));
        sureToM = std::min(sureToM, ahead->waitM - 1.5 * creepM);
    }
    if (user.courtesy && traffic.now > user.courtesy->until) {
        user.courtesy.reset();
    } else if (const std::optional<Courtesy>& letIn = user.courtesy) {
        const double speedMps =
            speedBehindMps(traffic, id, letIn->waitM - cab.course.odometerM(), letIn->cab);
        user.leader = speedMps < cab.trafficMps ? letIn->cab : user.leader;
        cab.trafficMps = std::min(cab.trafficMps, speedMps);
    }
    if (!traffic.occupancy.isAlone(id) || !traffic.blockades.empty()) {
        sureToM = std::min(sureToM, followOthers(traffic, id));
    }
    user.sureToM = std::max(sureToM, cab.course.odometerM());
}

} // namespace kerbside::runtime
