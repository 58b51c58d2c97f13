#include "core/runtime/traffic/passing.h"

#include "core/runtime/traffic/following.h"
#include "core/runtime/traffic/obstacle_lanes.h"

#include <algorithm>
#include <utility>

namespace kerbside::runtime {
namespace {

/// A driver looks for this long before pulling out round a cab that has only just stopped.
constexpr double lookingS = 1.5;
/// Nobody pulls out with a cab coming that would have to start braking sooner than this.
constexpr double oncomingS = 5;

/// A parked cab and any that are parked too close in front of it for a passer to pull in between.
struct ParkedRow {
    /// Along the lane, from the back of the first to the front of the last.
    double fromM = 0;
    double toM = 0;
    /// Their sides, from the lane's line. Left is positive.
    double leftM = -unlimited;
    double rightM = unlimited;
};

ParkedRow rowFrom(const TrafficState& traffic, const Presence& first)
{
    const auto grown = [&traffic](ParkedRow row, const Presence& one) {
        const Cab& cab = traffic.cabs[one.cab];
        const CabSettings& size = cab.size(traffic.town);
        const double offsetM = cab.pullIn.at(*cab.stopAtM).metres;
        return ParkedRow{row.fromM, *cab.stopAtM - one.fromM + size.lengthM / 2,
                         std::max(row.leftM, offsetM + size.widthM / 2),
                         std::min(row.rightM, offsetM - size.widthM / 2)};
    };
    ParkedRow row = grown({}, first);
    row.fromM = row.toM - traffic.sizeOf(first.cab).lengthM;
    for (double toM = -unlimited; toM < row.toM;) {
        toM = row.toM;
        for (const Presence& other : traffic.occupancy.on(first.lane)) {
            const double beyondM = traffic.odometerM(other.cab) - other.fromM - row.toM;
            const Cab& cab = traffic.cabs[other.cab];
            if (cab.isAtStop() && cab.goalEdgeAtM == other.fromM && !other.isLeaving && beyondM > 0 &&
                beyondM < 3 * traffic.spacingM) {
                row = grown(row, other);
            }
        }
    }
    return row;
}

/// The swerve round a row, by distances along its lane, where the road has room for one.
std::optional<Swerve> swerveRound(const TrafficState& traffic, LaneId id, const ParkedRow& row,
                                  const DrivingSettings& settings)
{
    const Lane& lane = Lanes(traffic.town.network)[id];
    const double middleM = (row.fromM + row.toM) / 2;
    // Away from the kerb that the row is parked at.
    const double rowLeftM = row.leftM + row.rightM;
    const double side = rowLeftM == 0 ? -sideSign(settings.driveOn) : -std::copysign(1.0, rowLeftM);
    const double leastM =
        std::max((side > 0 ? row.leftM : -row.rightM) + settings.cab.widthM / 2 + passingClearanceM, 0.0);
    const double offsetM = clampSwerve(side * (leastM + passingClearanceM), lane.at(middleM), settings);
    const Swerve swerve = Swerve::round(middleM, (row.toM - row.fromM) / 2, offsetM, settings.cab);
    if (std::abs(offsetM) < leastM || !hasRoomToPass(traffic, id, swerve) ||
        !isClearOfObstacles(traffic, id, swerve, settings)) {
        return std::nullopt;
    }
    // A bend takes up some of the daylight, and a narrowing the room.
    const double longestM = traffic.town.longestM;
    const auto allows = [&](double alongM) {
        const Waypoint point = lane.at(alongM);
        const double bulgeM = std::abs(point.curvature) * longestM * longestM / 2;
        return std::abs(clampSwerve(offsetM, point, settings)) >= leastM && bulgeM < passingClearanceM;
    };
    const bool allowed = allows(swerve.overFromM) && allows(middleM) && allows(swerve.overToM);
    return allowed ? std::optional(swerve) : std::nullopt;
}

/// The same on the passer's odometer, where it has no business of its own there.
std::optional<Swerve> swerveFor(const TrafficState& traffic, const Presence& own, const Presence& parking)
{
    const Cab& cab = traffic.cabs[own.cab];
    const Cab& parked = traffic.cabs[parking.cab];
    if (!parked.stopAtM || parked.goalEdgeAtM != parking.fromM || parked.stopLane != parking.lane ||
        own.isLeaving) {
        return std::nullopt;
    }
    std::optional<Swerve> swerve =
        swerveRound(traffic, parking.lane, rowFrom(traffic, parking), cab.settings(traffic.town));
    if (!swerve) {
        return std::nullopt;
    }
    swerve = swerve->movedBy(own.fromM);
    const bool fits = std::max(cab.course.odometerM(), cab.changeEndsM) <= swerve->fromM() &&
                      isFreeToPass(traffic, cab, *swerve);
    return fits ? swerve : std::nullopt;
}

/// On the passer's odometer.
double whereIs(const TrafficState& traffic, const Presence& own, const Presence& other)
{
    return own.fromM + traffic.odometerM(other.cab) - other.fromM;
}

bool isPassedIn(const TrafficState& traffic, const Presence& own, const Presence& other, const Swerve& swerve)
{
    const double atM = whereIs(traffic, own, other);
    return traffic.cabs[other.cab].isAtStop() && atM > swerve.overFromM && atM < swerve.overToM;
}

bool isFreeBeyond(const TrafficState& traffic, const Presence& own, bool passesCabs, const Swerve& swerve)
{
    const auto isInTheWay = [&](const Presence& other) {
        const double atM = whereIs(traffic, own, other);
        const bool isPassed =
            passesCabs && isPassedIn(traffic, own, other, swerve) && !traffic.users[other.cab].passedBy;
        return other.cab != own.cab && !isPassed && atM > traffic.odometerM(own.cab) &&
               atM < swerve.toM() + traffic.spacingM + leastWaitingM;
    };
    const auto closesLane = [&own](const Blockade& blockade) {
        return blockade.lane == own.lane && !(blockade.isRequest && blockade.cab == own.cab);
    };
    return std::ranges::none_of(traffic.occupancy.on(own.lane), isInTheWay) &&
           std::ranges::none_of(traffic.blockades, closesLane);
}

/// The parts of other lanes, oncoming or not, that a swerve comes too close to.
PoolList<Blockade> borrowedParts(const TrafficState& traffic, const Presence& own, const Swerve& swerve)
{
    // The nose swings out further than the centre does.
    constexpr double swingM = 0.5;
    const Lanes lanes(traffic.town.network);
    const EdgeId edge = lanes.edge(own.lane);
    const double neededM = std::abs(swerve.offsetM) +
                           (traffic.sizeOf(own.cab).widthM + traffic.town.widestM) / 2 + passingClearanceM +
                           swingM;
    PoolList<Blockade> parts(traffic.pool);
    for (const EdgeId beside : {edge, traffic.town.network.edges[edge].opposite}) {
        for (std::size_t number = 0; beside && number < lanes.count(beside); ++number) {
            const LaneId lane = lanes.of(beside, number);
            const auto facing = [&](double odometerM) {
                return lanes[lane].nearest(lanes[own.lane].at(odometerM - own.fromM).pos.xy());
            };
            // The lanes of its own edge are numbered away from the kerb, and oncoming ones lie beyond them.
            const bool isOutwards = beside != edge || number > lanes.toLane(own.lane);
            const bool isOnThatSide =
                isOutwards == (swerve.offsetM * sideSign(traffic.town.settings.driveOn) < 0);
            if (lane != own.lane && isOnThatSide &&
                std::min(facing(swerve.overFromM).distanceM, facing(swerve.overToM).distanceM) <= neededM) {
                const double oneM = facing(swerve.fromM()).alongM;
                const double otherM = facing(swerve.toM()).alongM;
                const double backM = traffic.spacingM * (beside == edge ? 1 : 0.5);
                parts.push_back({own.cab, lane, std::min(oneM, otherM) - backM, std::max(oneM, otherM)});
            }
        }
    }
    return parts;
}

bool isNothingComing(const TrafficState& traffic, const Blockade& blockade)
{
    const auto isComing = [&](const Presence& other) {
        const Cab& cab = traffic.cabs[other.cab];
        const double alongM = cab.course.odometerM() - other.fromM;
        const double speedMps = std::abs(cab.body.speedMps);
        const double backingM = std::max(cab.bodyAtM(), cab.changeEndsM) - cab.course.odometerM();
        const double reachM = backingM + brakingM(speedMps, cab.size(traffic.town)) + speedMps * oncomingS;
        return other.cab != blockade.cab && alongM < blockade.toM && alongM + reachM > blockade.fromM;
    };
    // Two cabs may not borrow the lane between them at once.
    const auto isBorrowed = [&blockade](const Blockade& other) {
        return other.lane == blockade.lane && other.cab != blockade.cab && other.fromM < blockade.toM &&
               other.toM > blockade.fromM && !other.isRequest;
    };
    return std::ranges::none_of(traffic.occupancy.on(blockade.lane), isComing) &&
           std::ranges::none_of(traffic.blockades, isBorrowed);
}

/// The same for the host's obstacles, which keep to no lane.
bool isNoObstacleComing(const TrafficState& traffic, const Cab& cab, const Swerve& swerve)
{
    const Stance end = cab.stanceAt(swerve.toM(), traffic.town);
    const double passM = swerve.toM() - cab.course.odometerM();
    // A pass from rest goes at about a jog.
    const double passS = passM / 3 + oncomingS;
    return std::ranges::none_of(traffic.obstacles, [&](const HostObstacle& obstacle) {
        const Vec2 away = obstacle.outline.pose.pos - end.pose.pos;
        const double closingMps = -obstacle.velocity.dot(end.pose.forward);
        const double aheadM = away.dot(end.pose.forward);
        const bool isOnThisRoad = std::abs(away.cross(end.pose.forward)) <
                                  2 * traffic.town.settings.cab.widthM + 0.2 * std::abs(aheadM);
        return closingMps > 2 && isOnThisRoad && obstacle.isLevelWith(end.z) && aheadM > -passM &&
               aheadM < closingMps * passS;
    });
}

/// Without `passesCabs`, it is an obstacle that is passed.
void tryToPass(TrafficState& traffic, const Presence& own, const Swerve& swerve, bool passesCabs)
{
    Cab& cab = traffic.cabs[own.cab];
    const RoadUser& user = traffic.users[own.cab];
    const double nearM =
        cab.course.odometerM() + brakingM(cab.body.speedMps, cab.size(traffic.town)) + traffic.spacingM;
    const bool mustChangeFirst =
        user.change && user.change->byM.value_or(user.change->edgeToM) < swerve.toM();
    if (swerve.fromM() > nearM || user.holdM() < swerve.toM() || (user.haltM && !user.isTrapped) ||
        mustChangeFirst || !isFreeBeyond(traffic, own, passesCabs, swerve) ||
        !isNoObstacleComing(traffic, cab, swerve)) {
        return;
    }
    const PoolList<Blockade> borrowed = borrowedParts(traffic, own, swerve);
    if (!std::ranges::all_of(borrowed,
                             [&](const Blockade& part) { return isNothingComing(traffic, part); })) {
        return;
    }
    traffic.blockades.insert(traffic.blockades.end(), borrowed.begin(), borrowed.end());
    cab.pass = swerve;
    cab.swerves.push_back(swerve);
    for (const Presence& other : traffic.occupancy.on(own.lane)) {
        if (passesCabs && isPassedIn(traffic, own, other, swerve)) {
            traffic.users[other.cab].passedBy = own.cab;
        }
    }
}

void passObstacle(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const Obstruction& ahead = *traffic.users[id].obstruction;
    const Swerve& swerve = *ahead.swerve;
    // Something that has only just stopped, or only just got in the way, may be about to drive on.
    const double watchedS = ahead.awayMps > 0 ? traffic.now - ahead.since
                                              : traffic.obstacles.find(ahead.obstacle)->restedS(traffic.now);
    if (watchedS < 2 * lookingS || cab.course.odometerM() > swerve.fromM() + lateM ||
        !isFreeToPass(traffic, cab, swerve)) {
        return;
    }
    const std::span<const Presence> own = traffic.occupancy.of(id);
    const auto here = std::ranges::find(own, cab.course.legAt(ahead.touchM).fromM, &Presence::fromM);
    if (here != own.end() && !here->isLeaving) {
        tryToPass(traffic, *here, swerve, false);
    }
}

void passParkedLeader(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const VehicleId leader = traffic.users[id].leader;
    const Cab& parked = traffic.cabs[leader];
    if (!parked.isAtStop() || traffic.users[leader].passedBy ||
        (cab.stillS < lookingS && parked.stillS < traffic.town.settings.fleet.boardingS + lookingS)) {
        return;
    }
    const std::span<const Presence> own = traffic.occupancy.of(id);
    const std::span<const Presence> theirs = traffic.occupancy.of(leader);
    const auto here = std::ranges::find(own, parked.course.leg().lane, &Presence::lane);
    const auto there = std::ranges::find(theirs, parked.course.leg().fromM, &Presence::fromM);
    if (here != own.end() && there != theirs.end()) {
        if (const std::optional<Swerve> swerve = swerveFor(traffic, *here, *there)) {
            tryToPass(traffic, *here, *swerve, true);
        }
    }
}

} // namespace

bool isFreeToPass(const TrafficState& traffic, const Cab& cab, const Swerve& swerve)
{
    const auto crowds = [&swerve](const Swerve& other) {
        return other.fromM() < swerve.toM() && other.toM() > swerve.fromM();
    };
    return cab.stopAtM.value_or(unlimited) > swerve.toM() + traffic.spacingM &&
           std::ranges::none_of(cab.swerves, crowds);
}

std::optional<double> hangBackM(const TrafficState& traffic, const Presence& own, const Presence& parking)
{
    const std::optional<Swerve> swerve = swerveFor(traffic, own, parking);
    return swerve ? std::optional(swerve->fromM()) : std::nullopt;
}

void passWhenClear(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const RoadUser& user = traffic.users[id];
    if (cab.pass) {
        if (cab.course.odometerM() >= cab.pass->toM()) {
            endPass(traffic, id);
        }
    } else if (user.leader) {
        passParkedLeader(traffic, id);
    } else if (user.obstruction && user.obstruction->swerve) {
        passObstacle(traffic, id);
    }
}

void endPass(TrafficState& traffic, VehicleId id)
{
    traffic.cabs[id].pass.reset();
    for (RoadUser& other : traffic.users) {
        other.passedBy = other.passedBy == id ? VehicleId() : other.passedBy;
    }
    std::erase_if(traffic.blockades, [id](const Blockade& blockade) { return blockade.cab == id; });
}

} // namespace kerbside::runtime
