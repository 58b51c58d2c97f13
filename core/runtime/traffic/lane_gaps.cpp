#include "core/runtime/traffic/lane_gaps.h"

#include "core/runtime/traffic/following.h"
#include "core/runtime/traffic/obstacle_lanes.h"

namespace kerbside::runtime {
namespace {

/// Neither the cab nor the one that it pulls in front of may have to shed more speed than this at once.
constexpr double easyLossMps = 0.8;

/// A cab against the lane beside it.
struct Beside {
    const TrafficState& traffic;
    VehicleId id;
    const Cab& cab;
    LaneId lane;
    /// The cab's odometer reading at the start of that lane, were it in the lane.
    double laneFromM = 0;

    Beside(const TrafficState& state, VehicleId vehicle, LaneId other)
        : traffic(state), id(vehicle), cab(state.cabs[vehicle]), lane(other)
    {
        const Course::Leg& leg = cab.course.leg();
        laneFromM = nowM() - Lanes(traffic.town.network).abreastM(leg.lane, nowM() - leg.fromM, lane);
    }

    double nowM() const { return cab.course.odometerM(); }
    /// Negative for one that is behind.
    double aheadM(const Presence& other) const
    {
        return laneFromM + traffic.odometerM(other.cab) - other.fromM - nowM();
    }
    bool counts(const Presence& other) const
    {
        return other.cab != id && traffic.odometerM(other.cab) <= other.goneM;
    }
    bool canFollow(VehicleId follower, VehicleId leader, double apartM) const
    {
        const double gapM = apartM - traffic.spacingBetween(follower, leader);
        return gapM >= -outsideM && speedBehindMps(traffic, follower, gapM, leader) >=
                                        traffic.cabs[follower].body.speedMps - easyLossMps;
    }
};

/// How far the cab is sure to get in that lane, or nothing where somebody is too close ahead or behind.
std::optional<double> sureInGapM(const Beside& beside)
{
    const TrafficState& traffic = beside.traffic;
    const Lane& lane = Lanes(traffic.town.network)[beside.lane];
    const std::span<const KeepClear> junctions = traffic.map.keepClearOn(beside.lane);
    const auto next =
        std::ranges::upper_bound(junctions, beside.nowM() - beside.laneFromM, {}, &KeepClear::fromM);
    double sureM = beside.laneFromM + (next == junctions.end() ? lane.lengthM() : next->fromM) - outsideM;
    for (const Presence& other : traffic.occupancy.on(beside.lane)) {
        if (!beside.counts(other)) {
            continue;
        }
        const Cab& cab = traffic.cabs[other.cab];
        const double aheadM = beside.aheadM(other);
        const bool isComingOn = cab.course.odometerM() < other.fromM;
        if (isComingOn && traffic.users[other.cab].clearToM <= other.fromM && aheadM < -traffic.spacingM &&
            traffic.users[other.cab].holdM() < other.fromM) {
            continue;
        }
        if (cab.pass || cab.backingAtM ||
            !(aheadM > 0 ? beside.canFollow(beside.id, other.cab, aheadM)
                         : beside.canFollow(other.cab, beside.id, -aheadM))) {
            return std::nullopt;
        }
        sureM =
            aheadM > 0 ? std::min(sureM, sureBehindM(traffic, beside.id, other, beside.laneFromM)) : sureM;
    }
    return sureM;
}

/// Those behind have been promised room, to get through a junction or to finish a change of their own.
bool keepsPromises(const Beside& beside, double sureM)
{
    const TrafficState& traffic = beside.traffic;
    const std::span<const Presence> listed = traffic.occupancy.on(beside.lane);
    return std::ranges::all_of(listed, [&](const Presence& other) {
        const double aheadM = beside.aheadM(other);
        const double promisedM =
            std::max(traffic.users[other.cab].clearToM, traffic.cabs[other.cab].changeEndsM);
        if (!beside.counts(other) || aheadM > 0 || promisedM <= traffic.odometerM(other.cab)) {
            return true;
        }
        const auto queued = std::ranges::count_if(listed, [&](const Presence& between) {
            return beside.counts(between) && beside.aheadM(between) <= 0 && beside.aheadM(between) >= aheadM;
        });
        return beside.laneFromM + promisedM - other.fromM <
               sureM - static_cast<double>(queued) * traffic.spacingM;
    });
}

/// Of a lane from one distance to another: no junction, swerve, borrowed length or obstacle is there.
bool isPlainRoad(const TrafficState& traffic, LaneId lane, double fromM, double toM)
{
    const double marginM = 2 * traffic.spacingM;
    const auto isSwerved = [=](const Swerve& swerve) {
        return swerve.toM() > fromM && swerve.fromM() < toM + (swerve.blocked ? 10 * marginM : 0);
    };
    const auto isBorrowed = [=](const Blockade& blockade) {
        return blockade.lane == lane && blockade.toM > fromM - marginM && blockade.fromM < toM + marginM;
    };
    return traffic.map.isOutOfTheWay(lane, fromM, toM) &&
           std::ranges::none_of(traffic.town.swerves[lane], isSwerved) &&
           std::ranges::none_of(traffic.blockades, isBorrowed);
}

bool hasObstacle(const Beside& beside, double toM)
{
    const Lane& lane = Lanes(beside.traffic.town.network)[beside.lane];
    const double reachM = beside.traffic.spacingM;
    return std::ranges::any_of(beside.traffic.obstacles, [&](const HostObstacle& obstacle) {
        const std::optional<double> touchM = touchOnLaneM(beside.traffic, beside.lane, obstacle);
        if (!touchM) {
            return false;
        }
        // One that is coming up from behind needs its own few seconds.
        const double comingM = 3 * obstacle.velocity.length() + 2 * obstacle.outline.furthestReachM();
        const double atM = beside.laneFromM + lane.nearest(obstacle.outline.pose.pos).alongM;
        return atM > beside.nowM() - reachM - comingM && beside.laneFromM + *touchM < toM + 4 * reachM;
    });
}

} // namespace

bool tryToChangeLane(TrafficState& traffic, VehicleId id, LaneId lane, double byM)
{
    const Beside beside(traffic, id, lane);
    Cab& cab = traffic.cabs[id];
    const Course::Leg leg = cab.course.leg();
    const CabSettings& size = cab.size(traffic.town);
    const double nowM = beside.nowM();
    const std::optional<double> sureM = sureInGapM(beside);
    if (!sureM) {
        return false;
    }
    const Vec2 there = Lanes(traffic.town.network)[lane].at(nowM - beside.laneFromM).pos.xy();
    const double acrossM = distance(there, cab.body.pose.pos);
    const double briskM = briskRampM(acrossM, size);
    // Its own hold for this change does not limit the change itself.
    double roomToM = std::min({*sureM, byM + briskM + changeSlackM, traffic.users[id].holdM(), cab.barrierM,
                               leg.toM, cab.stopAtM.value_or(unlimited)});
    for (const Presence& other : traffic.occupancy.on(leg.lane)) {
        if (beside.counts(other) && leg.fromM + traffic.odometerM(other.cab) - other.fromM > nowM) {
            roomToM = std::min(roomToM, sureBehindM(traffic, id, other, leg.fromM));
        }
    }
    if (const std::optional<Obstruction>& ahead = traffic.users[id].obstruction) {
        roomToM = std::min(roomToM, ahead->touchM);
    }
    const double steerableM = cab.body.speedMps * std::sqrt(smoothstepBend * acrossM / size.sidewaysMps2);
    // It allows for speeding up, where there is the room.
    const double lengthM = std::min(std::max(1.5 * briskM, 1.2 * steerableM), roomToM - nowM);
    const double toM = nowM + lengthM;
    if (lengthM < std::max(briskM - lateChangeM, steerableM) || !keepsPromises(beside, *sureM) ||
        !isPlainRoad(traffic, leg.lane, nowM - leg.fromM, toM - leg.fromM) ||
        !isPlainRoad(traffic, lane, nowM - beside.laneFromM, toM - beside.laneFromM) ||
        hasObstacle(beside, toM)) {
        return false;
    }
    traffic.occupancy.leaveLane(id, leg.fromM, toM);
    cab.changeLane(lane, lengthM, traffic.town);
    return true;
}

void askToBeLetIn(TrafficState& traffic, VehicleId id, LaneId lane)
{
    constexpr double lastsS = 0.6;
    const Beside beside(traffic, id, lane);
    const Presence* nearest = nullptr;
    for (const Presence& other : traffic.occupancy.on(lane)) {
        const double aheadM = beside.aheadM(other);
        const RoadUser& user = traffic.users[other.cab];
        const bool isBoundToGoBy = user.clearToM - traffic.odometerM(other.cab) > -aheadM - traffic.spacingM;
        const bool isLettingIn = user.courtesy && user.courtesy->cab == id;
        const bool isWilling = isLettingIn || (!user.courtesy && beside.canFollow(other.cab, id, -aheadM));
        if (beside.counts(other) && aheadM < 0 && !isBoundToGoBy && isWilling &&
            !traffic.cabs[other.cab].isAtStop() && (nearest == nullptr || aheadM > beside.aheadM(*nearest))) {
            nearest = &other;
        }
    }
    if (nearest != nullptr) {
        const double waitM = traffic.odometerM(nearest->cab) - beside.aheadM(*nearest) -
                             traffic.spacingBetween(id, nearest->cab) - outsideM;
        traffic.users[nearest->cab].courtesy = {id, waitM, traffic.now + lastsS};
    }
}

} // namespace kerbside::runtime
