#include "core/runtime/jams/blockages.h"

#include "core/runtime/jams/backing.h"
#include "core/runtime/jams/waits.h"
#include "core/runtime/traffic/obstacle_lanes.h"
#include "core/runtime/traffic/obstacle_watch.h"
#include "core/runtime/traffic/passing.h"
#include "core/runtime/traffic/right_of_way.h"

namespace kerbside::runtime {
namespace {

/// A player who waits at a junction seldom waits longer than this.
constexpr double staysBlockedS = 12;
/// A lane counts as blocked too where a cab has waited this long for a chance to pass.
constexpr double noChanceS = 25;
/// A passenger will walk this much further.
constexpr double shortOfStopM = 40;
/// A longer way back is taken in stages, so that less of the road is claimed at once.
constexpr double longestStageM = 60;

void closeLanesBlockedBy(TrafficState& traffic, const HostObstacle& obstacle)
{
    const Lanes lanes(traffic.town.network);
    for (const LaneId lane : lanes.ids()) {
        const std::optional<double> touchM = touchOnLaneM(traffic, lane, obstacle);
        if (touchM &&
            !(lanes.edge(lane) && swerveRoundObstacle(traffic, lane, obstacle, traffic.town.settings))) {
            traffic.closures.block({obstacle.id, lane, *touchM});
        }
    }
}

/// Its way is fixed up to here: others count on it, or it could not stop any sooner.
double boundToM(const TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const double stopsM =
        std::min(cab.course.odometerM() + brakingM(cab.body.speedMps, cab.size(traffic.town)),
                 traffic.users[id].holdM());
    return std::max({traffic.users[id].clearToM, stopsM, cab.course.odometerM(), cab.changeEndsM,
                     cab.pass ? cab.pass->toM() : -unlimited});
}

bool headsForBlockage(const TrafficState& traffic, const Cab& cab, const Course::Leg& lastBound)
{
    const double nowM = cab.course.odometerM();
    const auto blocks = [&](const Course::Leg& leg, const BlockedLane& blocked) {
        const double blockedM = leg.fromM + blocked.alongM;
        const bool isBeingPassed = cab.pass && blockedM > cab.pass->fromM() && blockedM < cab.pass->overToM;
        // A cab that began against an obstacle, or was hit by one, may be a little beyond that point.
        return blocked.lane == leg.lane && !isBeingPassed &&
               (blockedM > nowM || firstTouchM(traffic, cab, nowM, std::min(nowM + 1, cab.course.endM())));
    };
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        if (leg.fromM > lastBound.fromM) {
            break;
        }
        if (std::ranges::any_of(traffic.closures.blockedLanes(),
                                [&](const BlockedLane& one) { return blocks(leg, one); })) {
            return true;
        }
    }
    return false;
}

/// The cab is off the open network, and could reverse to it.
bool hasWayBack(const TrafficState& traffic, const Cab& cab)
{
    const Course::Leg& leg = cab.course.leg();
    if (leg.turn) {
        const Turn& turn = traffic.town.network.turns[leg.turn];
        return turn.kind != TurnKind::ThreePoint && traffic.closures.metresBack(turn.from);
    }
    return traffic.closures.metresBack(leg.edge).value_or(0) > 0;
}

bool isTrapped(const TrafficState& traffic, VehicleId id)
{
    const Closures& closures = traffic.closures;
    const Cab& cab = traffic.cabs[id];
    if (!closures.isAnyShut() || cab.isAtStop()) {
        return false;
    }
    const Course::Leg& last = cab.course.edgeLegFrom(boundToM(traffic, id));
    // One that is on a closed road, or that only closed roads shut in, drives out through them. So does
    // one that is leaving the map.
    const Edge& edge = traffic.town.network.edges[last.edge];
    const bool drivesOut = closures.isClosed(edge.road) || edge.reach == Reach::Trap ||
                           (closures.blockedLanes().empty() && !hasWayBack(traffic, cab));
    return headsForBlockage(traffic, cab, last) || (!closures.leadsOut(last.state) && !drivesOut);
}

void noteWhetherTrapped(TrafficState& traffic, VehicleId id)
{
    RoadUser& user = traffic.users[id];
    if (isTrapped(traffic, id) == user.isTrapped) {
        return;
    }
    user.isTrapped = !user.isTrapped;
    if (user.isTrapped) {
        traffic.cabs[id].giveUpGoal(traffic.town);
    } else {
        traffic.lost.push_back(id);
    }
}

Retreat nextStageOfEscape(const TrafficState& traffic, const Cab& cab)
{
    const Course::Leg& leg = cab.course.leg();
    const double nowM = cab.course.odometerM();
    const std::optional<double> firstM = leg.turn ? std::nullopt : firstWaitingPlaceM(traffic, leg.lane);
    // It goes as near to the junction as it can first, and so holds the junction for as short a time as it
    // can.
    const bool isAtJunction = !firstM || nowM - leg.fromM < *firstM + traffic.spacingM;
    return {isAtJunction ? leg.fromM : std::max(leg.fromM + *firstM + 0.01, nowM - longestStageM), true};
}

/// The cab has permission, but waits for one that has lost its own, as at a red light within a long passage.
/// That one could not ask again while the permission stood.
bool waitsInVain(const TrafficState& traffic, VehicleId id, VehicleId awaited)
{
    return traffic.users[id].clearToM > traffic.odometerM(id) + leastWaitingM &&
           traffic.users[awaited].clearToM <= traffic.odometerM(awaited) &&
           traffic.cabs[awaited].stillS >= standingS && !traffic.cabs[awaited].backingAtM;
}

/// Gives where the cab should back up to, if anywhere.
std::optional<Retreat> answerObstacle(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    const Obstruction& ahead = *traffic.users[id].obstruction;
    const HostObstacle* obstacle = traffic.obstacles.find(ahead.obstacle);
    const double restedS = obstacle != nullptr ? obstacle->restedS(traffic.now) : 0;
    const bool canPass = ahead.swerve && isFreeToPass(traffic, cab, *ahead.swerve);
    const double nowM = cab.course.odometerM();
    if (restedS < standingS) {
        return std::nullopt;
    }
    const bool isNearItsStop =
        cab.stopAtM && *cab.stopAtM - nowM < shortOfStopM && cab.course.leg().fromM == cab.goalEdgeAtM;
    if (isNearItsStop && !canPass && !cab.pass) {
        cab.stopHere(traffic.town);
        return std::nullopt;
    }
    const double waitedS = std::min({traffic.now - ahead.since, restedS, cab.stillS});
    if (obstacle->isSurveyed && waitedS > (canPass ? noChanceS : 2 * standingS)) {
        const Course::Leg& leg = cab.course.legAt(ahead.touchM);
        traffic.closures.block({ahead.obstacle, leg.lane, ahead.touchM - leg.fromM});
    }
    const bool isTooClose = canPass && nowM > ahead.swerve->fromM() + lateM;
    return isTooClose ? std::optional(Retreat{ahead.swerve->fromM() - outsideM}) : std::nullopt;
}

} // namespace

void surveyBlockages(TrafficState& traffic)
{
    traffic.obstacles.update(traffic.now);
    traffic.closures.unblockIf([&traffic](const BlockedLane& blocked) {
        const HostObstacle* obstacle = traffic.obstacles.find(blocked.obstacle);
        return obstacle == nullptr || !obstacle->isSurveyed;
    });
    // One in a step, since each is held against every lane of the town.
    const auto due = std::ranges::find_if(traffic.obstacles, [&traffic](const HostObstacle& obstacle) {
        return !obstacle.isSurveyed && obstacle.restedS(traffic.now) > staysBlockedS;
    });
    if (due != traffic.obstacles.end()) {
        due->isSurveyed = true;
        closeLanesBlockedBy(traffic, *due);
    }
    traffic.closures.refresh();
}

void turnAway(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    if (!traffic.closures.isAnyShut() || cab.backingAtM) {
        return;
    }
    const double boundM = boundToM(traffic, id);
    const std::span<const Course::Leg> legs = cab.course.legsAhead();
    for (std::size_t i = 1; i < legs.size(); ++i) {
        if (legs[i].turn && legs[i].fromM >= boundM &&
            traffic.closures.bars(legs[i - 1].state, legs[i].turn)) {
            cab.course.cutAt(boundM);
            cab.giveUpGoal(traffic.town);
            traffic.lost.push_back(id);
            return;
        }
    }
}

void answerBlockage(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const bool stands = cab.stillS >= standingS && !cab.isAtStop();
    const VehicleId awaited = user.wish ? VehicleId() : waitsFor(traffic, id);
    const bool standsAtObstacle = stands && user.obstruction && !awaited;
    user.isObstructed =
        standsAtObstacle || (stands && user.isTrapped) || (awaited && traffic.users[awaited].isObstructed);
    if ((user.isObstructed && user.clearToM > cab.course.odometerM()) ||
        (awaited && waitsInVain(traffic, id, awaited))) {
        revokePermission(traffic, id);
    }
    if (stands) {
        turnAway(traffic, id);
    }
    noteWhetherTrapped(traffic, id);

    std::optional<Retreat> retreat = standsAtObstacle ? answerObstacle(traffic, id) : std::nullopt;
    if (user.isTrapped && hasWayBack(traffic, cab)) {
        // It first goes as far as those behind were promised that it would.
        user.haltM = std::min(user.haltM.value_or(unlimited), user.sureToM);
        retreat = nextStageOfEscape(traffic, cab);
    } else if (traffic.now >= user.restsUntil) {
        user.haltM.reset();
    }
    // With no way out, it can at least leave the junction to others.
    const bool isInJunction =
        stands && user.isTrapped && user.standsIn && !traffic.map.isTrackToWaitIn(cab.course.leg().lane);
    if (isInJunction && !(retreat && findWayBack(traffic, id, *retreat))) {
        retreat = {cab.course.odometerM()};
        // Failing that too, another turn may be open from the single track that it came by.
        retreat->waitsAnywhere = cab.course.leg().turn && !findWayBack(traffic, id, *retreat);
    }
    if (retreat) {
        tryToBack(traffic, id, *retreat);
    } else {
        forgetWish(traffic, id);
    }
}

} // namespace kerbside::runtime
