#include "core/runtime/traffic/lane_changes.h"

#include "core/runtime/traffic/lane_gaps.h"

namespace kerbside::runtime {
namespace {

/// How often a driver looks across when it must change lane, and when it need not.
constexpr double needsLookS = 0.15;
constexpr double idleLookS = 1;
/// Nearer than this to its last chance, in time and in distance, a driver takes any gap and asks to be let
/// in.
constexpr double urgentS = 6;
constexpr double urgentM = 50;
/// How long it stands there for a gap. A vehicle that is kept to its own roads has a long way round.
constexpr double waitsForGapS = 10;
constexpr double keptWaitsForGapS = 90;
/// A lane must save this long to be worth moving out to.
constexpr double worthChangingS = 2.5;
/// A driver weighs this much of the lanes, and this many of the turns ahead.
constexpr double seesM = 120;
constexpr std::size_t weighedMoves = 8;

/// How long the vehicles and obstacles ahead in a lane would hold a cab up.
double delayInS(const TrafficState& traffic, VehicleId id, LaneId lane)
{
    constexpr double movingS = 0.6;
    constexpr double queuingS = 2;
    constexpr double blockedS = 15;
    const Cab& cab = traffic.cabs[id];
    const Lanes lanes(traffic.town.network);
    const Course::Leg& leg = cab.course.leg();
    const double alongM = lanes.abreastM(leg.lane, cab.course.odometerM() - leg.fromM, lane);
    const double limitMps =
        std::min<double>(lanes[lane].at(alongM).speedMps, traffic.town.types[cab.type].topSpeedMps);
    double seconds =
        lane == leg.lane && (traffic.users[id].obstruction || cab.barrierM < leg.toM) ? blockedS : 0;
    for (const Presence& other : traffic.occupancy.on(lane)) {
        const Cab& ahead = traffic.cabs[other.cab];
        const double aheadM = ahead.course.odometerM() - other.fromM - alongM;
        if (other.cab == id || other.isLeaving || aheadM <= 0 || aheadM > seesM ||
            ahead.course.odometerM() > other.toM) {
            continue;
        }
        const bool parksHere = ahead.stopLane == lane && ahead.goalEdgeAtM == other.fromM;
        const double slowness = 1 - std::clamp(ahead.body.speedMps / limitMps, 0.0, 1.0);
        const double topMps = traffic.town.types[ahead.type].topSpeedMps;
        seconds += parksHere || topMps < 0.8 * limitMps ? blockedS : movingS + queuingS * slowness;
    }
    return seconds;
}

/// The lane next to the cab's own, on the way to another lane of its edge.
LaneId laneTowards(const Lanes& lanes, LaneId own, LaneId wanted)
{
    const std::size_t number = lanes.toLane(own);
    return lanes.of(lanes.edge(own), lanes.toLane(wanted) > number ? number + 1 : number - 1);
}

bool isUrgent(const Cab& cab, double byM)
{
    return byM - cab.course.odometerM() < urgentM + urgentS * cab.body.speedMps;
}

/// A vehicle is parked, or about to park, in that lane, with room beyond it to get across by `byM`.
bool mustPassFirst(const TrafficState& traffic, const Cab& cab, LaneId lane, double byM)
{
    const Course::Leg& leg = cab.course.leg();
    return std::ranges::any_of(traffic.occupancy.on(lane), [&](const Presence& other) {
        const Cab& ahead = traffic.cabs[other.cab];
        if (ahead.stopLane != lane || ahead.goalEdgeAtM != other.fromM) {
            return false;
        }
        const double parksAtM = leg.fromM + *ahead.stopAtM - other.fromM;
        const double aheadM = parksAtM - cab.course.odometerM();
        return aheadM > 0 && aheadM < seesM && parksAtM + 2 * traffic.spacingM < byM &&
               ahead.course.odometerM() - other.fromM > cab.course.odometerM() - leg.fromM;
    });
}

bool makeNeededChange(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const NeededChange change = *traffic.users[id].change;
    const LaneId own = cab.course.leg().lane;
    const LaneId lane = laneTowards(Lanes(traffic.town.network), own, change.lane);
    const bool urgent = isUrgent(cab, *change.byM);
    // With time in hand it first gets past whatever is in that lane, unless that is the queue it must join.
    constexpr double passableS = 10;
    if (mustPassFirst(traffic, cab, lane, *change.byM) ||
        (!urgent && delayInS(traffic, id, lane) - delayInS(traffic, id, own) > passableS &&
         *change.byM - cab.course.odometerM() > 2 * seesM)) {
        return false;
    }
    if (tryToChangeLane(traffic, id, lane, *change.byM)) {
        return true;
    }
    // Close behind another, it could not pull out however much room it was given.
    if (urgent && (!traffic.users[id].leader || cab.trafficMps != 0)) {
        askToBeLetIn(traffic, id, lane);
    }
    return false;
}

bool changeIfQuicker(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const Lanes lanes(traffic.town.network);
    const Course::Leg leg = cab.course.leg();
    const std::size_t own = lanes.toLane(leg.lane);
    const double ownS = delayInS(traffic, id, leg.lane);
    const double leftM = std::min(leg.toM, cab.stopAtM.value_or(unlimited)) - cab.course.odometerM();
    if (own == 0 && ownS < worthChangingS) {
        return false;
    }
    const PoolList<Move> moves = cab.movesAhead(weighedMoves);
    const bool endsAtStop = cab.stopAtM && cab.course.legsAhead().size() == 2 * moves.size() + 1;
    const LanePlan plan = cab.planLanes(leg, moves, endsAtStop, traffic.town);
    for (const std::size_t number : {own - 1, own + 1}) {
        if (number >= lanes.count(leg.edge)) {
            continue;
        }
        const LaneId lane = lanes.of(leg.edge, number);
        // It takes a lane that it must leave again only with plenty of road to come back in.
        const double laterCost = (leftM > 2 * seesM ? plan.costFrom(number) : plan.costOfStaying(number)) -
                                 plan.costOfStaying(own);
        const double savedS = ownS - delayInS(traffic, id, lane) - std::max(laterCost, 0.0);
        const bool keepsToKerb = number < own && savedS >= 0 && leftM > seesM;
        if ((savedS >= worthChangingS || keepsToKerb) && tryToChangeLane(traffic, id, lane, unlimited)) {
            return true;
        }
    }
    return false;
}

/// The odometer reading from which a cab can still get from a leg's lane to another, one lane at a time.
std::optional<double> lastChanceM(const TrafficState& traffic, const Cab& cab, const Course::Leg& leg,
                                  LaneId wanted, double beforeM)
{
    const Lanes lanes(traffic.town.network);
    const LaneId kerbSide = Lanes::of(leg.edge);
    const double changes =
        std::abs(static_cast<double>(lanes.toLane(wanted)) - static_cast<double>(lanes.toLane(leg.lane)));
    const double beforeOnKerbM = lanes.abreastM(leg.lane, beforeM - leg.fromM, kerbSide);
    const double apartM =
        std::abs(lanes[wanted].at(beforeOnKerbM).kerbM - lanes[leg.lane].at(beforeOnKerbM).kerbM);
    const double neededM = changes * (briskRampM(apartM / changes, cab.size(traffic.town)) + changeSlackM);
    const auto [fromM, toM] =
        traffic.map.lastClearLength(lanes, leg.edge, beforeOnKerbM, neededM + changeSlackM);
    const double byM = leg.fromM + lanes.abreastM(kerbSide, toM, leg.lane) - neededM;
    const double soonestM =
        std::max({cab.course.odometerM() - lateChangeM, cab.changeEndsM, cab.keepsLaneUntilM});
    return toM > fromM && byM >= soonestM ? std::optional(byM) : std::nullopt;
}

} // namespace

void findNeededChange(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const Lanes lanes(traffic.town.network);
    const std::span<const Course::Leg> legs = cab.course.legsAhead();
    user.change.reset();
    for (std::size_t i = 0; i < legs.size() && !user.change; ++i) {
        const bool isLast = i + 1 == legs.size();
        const LaneId wanted = isLast || legs[i].turn ? cab.stopLane : lanes.before(legs[i + 1].lane);
        if (!legs[i].turn && wanted && wanted != legs[i].lane) {
            const double beforeM = isLast ? *cab.stopAtM - pullInM / 2 : legs[i].toM;
            std::optional<double> byM = lastChanceM(traffic, cab, legs[i], wanted, beforeM);
            // It may not change inside a passage that it already has permission for.
            byM = byM && *byM + lateChangeM < user.clearToM ? std::nullopt : byM;
            user.change = {legs[i].fromM, legs[i].toM, wanted, byM};
        }
    }
}

bool hasMissedChange(const TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const RoadUser& user = traffic.users[id];
    const std::optional<double>& byM = user.change->byM;
    if (!byM) {
        return user.change->edgeFromM < user.lookToM;
    }
    const double patienceS = traffic.town.types[cab.type].goesEverywhere() ? waitsForGapS : keptWaitsForGapS;
    const double pastM = cab.course.odometerM() - *byM;
    // Behind a parked cab it may never get as far as its last chance.
    const bool isAsFarAsItGets =
        pastM > -traffic.spacingM ||
        (user.leader && traffic.cabs[user.leader].isAtStop() && pastM > -4 * traffic.spacingM);
    return pastM > lateChangeM || (isAsFarAsItGets && cab.stillS > patienceS);
}

bool changeLaneIfWorthIt(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const Course::Leg& leg = cab.course.leg();
    const bool isNeeded = user.change && user.change->edgeToM == leg.toM;
    if (leg.turn || traffic.now < user.looksAcrossAt || Lanes(traffic.town.network).count(leg.edge) == 1) {
        return false;
    }
    user.looksAcrossAt = traffic.now + (isNeeded ? needsLookS : idleLookS);
    const double nowM = cab.course.odometerM();
    if (cab.isChangingLane() || cab.pass || cab.isAtStop() || user.haltM || user.passedBy ||
        user.clearToM > nowM + lateChangeM || nowM < cab.keepsLaneUntilM) {
        return false;
    }
    if (isNeeded) {
        return user.change->byM && makeNeededChange(traffic, id);
    }
    return changeIfQuicker(traffic, id);
}

} // namespace kerbside::runtime
