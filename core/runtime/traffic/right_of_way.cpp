#include "core/runtime/traffic/right_of_way.h"

#include "core/runtime/traffic/following.h"
#include "core/runtime/traffic/obstacle_watch.h"
#include "core/runtime/traffic/stop_lines.h"
#include "core/runtime/traffic/ways_out.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// The queue of a cab that is let out may follow it for this long, each within `platoonGapS` of the last,
/// unless that keeps another waiting for `longestWaitS`. Taking turns one by one, each from rest, would pass
/// a third as many.
constexpr double platoonS = 15;
constexpr double platoonGapS = 6;
constexpr double longestWaitS = 40;
/// Slower than this, a cab is queuing and not approaching.
constexpr double approachingMps = 1;

/// A cab sets off behind one that is still in its way only if they would meet further in than this.
constexpr double headStartM = 12;

struct Request {
    const TrafficState& traffic;
    VehicleId id;
    const Cab& cab;
    const Passage& passage;
    PoolList<Precedent>& precedents;
    /// False where the question is only whether the way is free.
    bool heedsPriority = true;
};

Answer answerTo(const Request& request);

bool isImpatient(const TrafficState& traffic, const RoadUser& user)
{
    return user.refusedAt && traffic.now - *user.refusedAt > letOutAfterS;
}

/// The platoon that a cab would join by taking a passage now, if any. At an all-stop each takes its own turn.
std::optional<Platoon> platoonAhead(const TrafficState& traffic, VehicleId id, const Cab& cab,
                                    const Passage& passage)
{
    const VehicleId leader = traffic.users[id].leader;
    if (!leader || !traffic.users[leader].platoon ||
        (passage.entry && !traffic.town.network.turns[passage.entry].signal)) {
        return std::nullopt;
    }
    const Platoon& ahead = *traffic.users[leader].platoon;
    const bool isOpen =
        traffic.now < ahead.startedAt + platoonS && traffic.now < ahead.joinedAt + platoonGapS;
    return isOpen && ahead.lane == cab.course.legAt(passage.holdM).lane
               ? std::optional(Platoon{ahead.lane, ahead.startedAt, traffic.now})
               : std::nullopt;
}

/// Greater goes first. Of those that have run out of patience, the one that has waited longest does.
double precedence(const TrafficState& traffic, const RoadUser& user, int priority)
{
    constexpr double aboveAnyLane = 1000;
    return isImpatient(traffic, user) ? aboveAnyLane + traffic.now - *user.refusedAt : priority;
}

/// Roughly how long the cab needs to reach an odometer reading, at the pace of a turn.
double secondsToReach(const Cab& cab, double odometerM, const CabSettings& settings)
{
    constexpr double turningMps = 5;
    const double speedMps = std::abs(cab.body.speedMps);
    const double paceMps = std::max(speedMps, turningMps);
    const double lostS =
        (paceMps - speedMps) * (paceMps - speedMps) / (2 * settings.accelerationMps2 * paceMps);
    return (odometerM - cab.course.odometerM()) / paceMps + lostS;
}

/// Between equals. At a mini roundabout one that comes up on the offside goes first. There, at an all-stop
/// and where lanes merge, so does one that has stood longer.
bool goesFirstOfEquals(const Request& request, const Presence& rival)
{
    const TrafficState& traffic = request.traffic;
    const LaneNetwork& network = traffic.town.network;
    const RoadUser& other = traffic.users[rival.cab];
    const bool hasWaitedLonger =
        other.refusedAt && *other.refusedAt < traffic.users[request.id].refusedAt.value_or(unlimited);
    if (const TurnId entry = request.passage.entry; entry && !network.turns[entry].signal) {
        const bool isOnTheOffside =
            request.cab.body.pose.forward.cross(traffic.cabs[rival.cab].body.pose.forward) *
                sideSign(traffic.town.settings.driveOn) >
            0.3;
        const bool isMini = network.junctions[network.turns[entry].junction].control == Control::Roundabout;
        return isMini && traffic.cabs[rival.cab].body.speedMps > 0 ? isOnTheOffside : hasWaitedLonger;
    }
    const TurnId theirs = Lanes(network).turn(rival.lane);
    return hasWaitedLonger && theirs &&
           network.turns[theirs].from == request.cab.course.legAt(request.passage.holdM).edge;
}

/// The rival has run out of patience, and has waited longer than the asker.
bool isOverdue(const Request& request, const RoadUser& other)
{
    const TrafficState& traffic = request.traffic;
    return isImpatient(traffic, other) &&
           other.refusedAt < traffic.users[request.id].refusedAt.value_or(traffic.now);
}

/// Within its passage, the asker comes on to the lane in which a rival's passage ends.
bool sharesExit(const Request& request, VehicleId rival)
{
    const TrafficState& traffic = request.traffic;
    const LaneId wanted = traffic.cabs[rival].course.legAt(traffic.users[rival].passage->endM).lane;
    return std::ranges::any_of(request.cab.course.legsAhead(), [&](const Course::Leg& leg) {
        return leg.lane == wanted && leg.fromM < request.passage.endM;
    });
}

/// The asker would spoil the next chance of an overdue rival, which cannot go just now. It would take the
/// room that the rival needs, or stop in its way. One that is stuck behind a standing vehicle gains nothing
/// by the wait.
bool spoilsChanceOf(const Request& request, VehicleId rival, double rivalAtM, double clearM)
{
    const TrafficState& traffic = request.traffic;
    const RoadUser& other = traffic.users[rival];
    if (!other.passage || !isOverdue(request, other) || other.isObstructed ||
        traffic.users[request.id].standsIn || rivalAtM >= other.passage->endM) {
        return false;
    }
    if ((request.passage.standsIn && clearM > request.passage.endM) ||
        (!request.passage.entry &&
         mayBeStoppedBefore(traffic, request.id, std::min(clearM, request.passage.endM)))) {
        return true;
    }
    const VehicleId ahead = other.answer.because;
    if (other.answer.kind == Answer::Kind::Stuck) {
        return other.lackedRoom && ahead && traffic.cabs[ahead].stillS == 0;
    }
    return (other.answer.kind == Answer::Kind::Busy || other.lackedRoom ||
            !waitsForGreen(traffic, rival, rivalAtM)) &&
           other.answer.kind != Answer::Kind::Go && sharesExit(request, rival);
}

/// Whether a rival that has no permission yet should be let through first. `clearM` is where the asker is
/// past it.
bool givesWay(const Request& request, const Presence& rival, double rivalAtM, double clearM)
{
    const TrafficState& traffic = request.traffic;
    const RoadUser& other = traffic.users[rival.cab];
    const Cab& otherCab = traffic.cabs[rival.cab];
    if (otherCab.body.speedMps == 0 && traffic.now - other.refusedAt.value_or(traffic.now) < longestWaitS &&
        !request.passage.standsIn && platoonAhead(traffic, request.id, request.cab, request.passage)) {
        return false;
    }
    if (spoilsChanceOf(request, rival.cab, rivalAtM, clearM)) {
        return true;
    }
    // Its light may have turned green since it last asked.
    const bool isHalted = other.answer.kind == Answer::Kind::Halted;
    // A cab that is standing in others' way does best to get out of it. One that an obstacle holds cannot use
    // its turn.
    if (traffic.users[request.id].standsIn || !other.passage || other.isObstructed ||
        waitsForGreen(traffic, rival.cab, rivalAtM) ||
        (isHalted && isHaltedAtEntry(traffic, rival.cab, otherCab, *other.passage))) {
        return false;
    }
    // Room that has only just come free goes to whoever has waited longest, and not to whoever asks first.
    if (other.answer.kind == Answer::Kind::Stuck && isOverdue(request, other) &&
        rivalAtM < other.passage->endM) {
        PoolList<Precedent> unused(traffic.pool);
        return !other.haltM && !other.passedBy && !other.passage->open &&
               other.sureToM >= other.passage->holdM - 1 &&
               answerTo({traffic, rival.cab, otherCab, *other.passage, unused, false}).kind <=
                   Answer::Kind::Busy;
    }
    if (other.answer.kind == Answer::Kind::Stuck || other.haltM || other.sureToM < other.passage->holdM - 1 ||
        otherCab.stopAtM.value_or(unlimited) < rivalAtM) {
        return false;
    }
    const double speedMps = otherCab.body.speedMps;
    const bool isNext = rivalAtM < other.passage->endM;
    const double theirs =
        isNext ? precedence(traffic, other, other.passage->priority) : traffic.map.priorityOf(rival.lane);
    const double own = precedence(traffic, traffic.users[request.id], request.passage.priority);
    if (theirs < own || (theirs == own && !(isNext && goesFirstOfEquals(request, rival)))) {
        return false;
    }
    const CabSettings& settings = otherCab.size(traffic.town);
    const double clearsInS = secondsToReach(request.cab, clearM, request.cab.size(traffic.town));
    if (isNext && (other.answer.kind == Answer::Kind::Busy || isHalted)) {
        // The far end of a long passage can be crossed, and left again, before the rival could get there.
        return rivalAtM - outsideM <= other.passage->holdM + headStartM ||
               secondsToReach(otherCab, rivalAtM, settings) < clearsInS;
    }
    const double brakesInM = (isNext ? other.passage->holdM : rivalAtM) - otherCab.course.odometerM() -
                             brakingM(speedMps, settings);
    return speedMps > approachingMps && brakesInM / speedMps < clearsInS;
}

/// Adds what one conflict means to the answer so far. The conflict's lane starts at `laneFromM`.
void weigh(const Request& request, const Conflict& conflict, double laneFromM, Answer& answer)
{
    const TrafficState& traffic = request.traffic;
    const double holdM = laneFromM + conflict.fromM - outsideM;
    for (const Blockade& blockade : traffic.blockades) {
        const bool crosses = blockade.lane == conflict.rival && blockade.fromM < conflict.rivalToM &&
                             blockade.toM > conflict.rivalFromM;
        if (crosses && blockade.isRequest && traffic.users[blockade.cab].wish->blocker != request.id &&
            !traffic.users[request.id].standsIn) {
            answer = {Answer::Kind::Busy, blockade.cab};
        }
    }
    for (const Presence& rival : traffic.occupancy.on(conflict.rival)) {
        const double odometerM = traffic.odometerM(rival.cab);
        const double fromM = rival.fromM + conflict.rivalFromM;
        const double toM = rival.fromM + conflict.rivalToM;
        if (rival.cab == request.id || odometerM >= toM) {
            continue;
        }
        const RoadUser& other = traffic.users[rival.cab];
        if (std::max(other.clearToM, odometerM) <= fromM) {
            if (answer.kind == Answer::Kind::Go && request.heedsPriority &&
                givesWay(request, rival, fromM, laneFromM + conflict.toM)) {
                answer = {Answer::Kind::Busy, rival.cab};
            }
        } else if (other.clearToM < toM + stoppingErrorM || traffic.cabs[rival.cab].backingAtM) {
            answer = {Answer::Kind::Stuck, rival.cab};
            return;
        } else if (holdM > request.passage.holdM + headStartM &&
                   (!request.passage.entry || holdM > request.passage.entryM + outsideM) &&
                   !mayBeStoppedBefore(traffic, rival.cab, toM)) {
            request.precedents.push_back({holdM, rival.cab, toM, fromM});
        } else {
            answer = {Answer::Kind::Busy, rival.cab};
        }
    }
}

/// The cab ahead, if any, behind which the asker could not be sure to get to the passage's end.
VehicleId whoLeavesNoRoom(const Request& request)
{
    const TrafficState& traffic = request.traffic;
    const double nowM = request.cab.course.odometerM();
    const double endM = request.passage.endM;
    for (const Course::Leg& leg : request.cab.course.legsAhead()) {
        if (leg.fromM > endM + traffic.spacingM + 1) {
            break;
        }
        for (const Presence& other : traffic.occupancy.on(leg.lane)) {
            // A cab that has permission to come on to the lane by another way will get there first.
            const bool isAhead = leg.fromM + traffic.odometerM(other.cab) - other.fromM > nowM ||
                                 (leg.fromM > nowM && traffic.users[other.cab].clearToM > other.fromM);
            if (other.cab != request.id && traffic.users[other.cab].passedBy != request.id && isAhead &&
                sureBehindM(traffic, request.id, other, leg.fromM) < endM) {
                return other.cab;
            }
        }
        for (const Blockade& blockade : traffic.blockades) {
            const double fromM = leg.fromM + blockade.fromM;
            if (blockade.isRequest && blockade.lane == leg.lane && fromM < endM &&
                fromM >= traffic.users[request.id].sureToM) {
                return blockade.cab;
            }
        }
    }
    return {};
}

/// A cab on whose account the asker could be left standing in the way, with no way out.
VehicleId whoWouldBeShutIn(const Request& request)
{
    const TrafficState& traffic = request.traffic;
    if (!request.passage.standsIn) {
        return {};
    }
    VehicleId first;
    PoolList<LanePoint> standing(1, request.passage.standsAt, traffic.pool);
    for (const VehicleId other : traffic.standingIn[request.passage.standsIn]) {
        if (other != request.id) {
            first = first ? first : other;
            standing.push_back(traffic.users[other].standsAt);
        }
    }
    // One that is still driving to the way out will most likely be gone by the time that it is needed.
    const bool takesAChance = isImpatient(traffic, traffic.users[request.id]);
    const auto hasRoom = [&](EdgeId edge, double fromM, double toM) {
        for (const Presence& other : traffic.occupancy.on(Lanes::of(edge))) {
            const double sureM = traffic.users[other.cab].sureToM - other.fromM;
            const bool isLeaving = takesAChance && traffic.cabs[other.cab].stillS == 0;
            if (other.cab != request.id && !isLeaving && sureM > fromM &&
                sureBehindM(traffic, request.id, other, 0) < toM) {
                first = other.cab;
                return false;
            }
        }
        return true;
    };
    const bool canLeave =
        canFirstLeave(std::move(standing), traffic.town, traffic.spacingM, std::cref(hasRoom));
    return canLeave ? VehicleId() : first;
}

Answer answerTo(const Request& request)
{
    const TrafficState& traffic = request.traffic;
    const Cab& cab = request.cab;
    const Passage& passage = request.passage;
    if (isHaltedAtEntry(traffic, request.id, cab, passage)) {
        return {Answer::Kind::Halted, {}};
    }
    if (const VehicleId ahead = whoLeavesNoRoom(request)) {
        return {Answer::Kind::Stuck, ahead, true};
    }
    if (cab.barrierM < passage.endM || meetsSlowObstacle(traffic, cab, passage.endM)) {
        return {Answer::Kind::Stuck, {}};
    }
    if (const VehicleId parked = whoWouldBeShutIn(request)) {
        return {Answer::Kind::Stuck, parked};
    }
    Answer answer;
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        for (const Conflict& conflict : traffic.map.conflictsOn(leg.lane)) {
            if (leg.fromM + conflict.fromM >= passage.endM || answer.kind == Answer::Kind::Stuck) {
                return answer;
            }
            if (leg.fromM + conflict.toM > passage.holdM) {
                weigh(request, conflict, leg.fromM, answer);
            }
        }
    }
    return answer;
}

} // namespace

Answer askFor(const TrafficState& traffic, VehicleId id, const Cab& cab, const Passage& passage,
              PoolList<Precedent>& precedents)
{
    precedents.clear();
    return answerTo({traffic, id, cab, passage, precedents});
}

void standIn(TrafficState& traffic, VehicleId id, RegionId region, LanePoint spot)
{
    RoadUser& user = traffic.users[id];
    if (user.standsIn) {
        std::erase(traffic.standingIn[user.standsIn], id);
    }
    user.standsIn = region;
    if (region) {
        traffic.standingIn[region].push_back(id);
        user.standsAt = spot;
    }
}

void grantPassage(TrafficState& traffic, VehicleId id, std::span<const Precedent> precedents)
{
    RoadUser& user = traffic.users[id];
    const Cab& cab = traffic.cabs[id];
    standIn(traffic, id, user.passage->standsIn, user.passage->standsAt);
    user.clearToM = user.passage->endM;
    if (const std::optional<Platoon> ahead = platoonAhead(traffic, id, cab, *user.passage)) {
        user.platoon = ahead;
    } else if (isImpatient(traffic, user)) {
        user.platoon = {cab.course.legAt(user.passage->holdM).lane, traffic.now, traffic.now};
    }
    for (const Precedent& precedent : precedents) {
        user.precedents.insert(
            std::ranges::upper_bound(user.precedents, precedent.holdM, std::greater<>(), &Precedent::holdM),
            precedent);
    }
    user.answer = {};
    user.refusedAt.reset();
    user.passage = nextPassage(cab.course, user.clearToM, cab.stopAtM, traffic.town);
}

void standWhereItIs(TrafficState& traffic, VehicleId id)
{
    const Course::Leg& leg = traffic.cabs[id].course.leg();
    const double alongM = traffic.odometerM(id) - leg.fromM;
    standIn(traffic, id, {}, {});
    for (const KeepClear& length : traffic.map.keepClearOn(leg.lane)) {
        if (traffic.map.isTrackToWaitIn(leg.lane) || (length.fromM < alongM && alongM < length.toM)) {
            standIn(traffic, id, length.region,
                    {leg.edge, leg.turn ? 0 : std::max(alongM, length.fromM - outsideM)});
        }
    }
}

void revokePermission(TrafficState& traffic, VehicleId id)
{
    RoadUser& user = traffic.users[id];
    const double nowM = traffic.odometerM(id);
    traffic.alert(id);
    user.clearToM = user.sureToM = nowM;
    user.precedents.clear();
    user.passage = nextPassage(traffic.cabs[id].course, nowM, traffic.cabs[id].stopAtM, traffic.town);
    standWhereItIs(traffic, id);
    for (RoadUser& other : traffic.users) {
        std::erase_if(other.precedents,
                      [=](const Precedent& one) { return one.cab == id && one.entersM >= nowM; });
    }
}

} // namespace kerbside::runtime
