#include "core/runtime/traffic/cab.h"

#include <algorithm>

namespace kerbside::runtime {

namespace {

Course::Limits limitsOf(const TownVehicleType& type)
{
    return {type.settings.cab.sidewaysMps2, plannedBrakingMps2(type.settings.cab), type.topSpeedMps};
}

/// Sets the cab's stop, on the last leg of its course. It pulls in only once that leg is in the stop's lane.
void aimAtGoal(Cab& cab, const Town& town)
{
    const Course::Leg& last = cab.course.legs().back();
    cab.goalEdgeAtM = last.fromM;
    if (!cab.goal->nudgeM) {
        return;
    }
    const Lanes lanes(town.network);
    const auto [edge, kerbSideM] = cab.goal->point;
    const double alongM = lanes.abreastM(Lanes::of(edge), kerbSideM, last.lane);
    cab.stopAtM = last.fromM + alongM;
    if (last.lane == cab.stopLane) {
        // The nudge is a cab's, from the kerb-side lane.
        const double acrossM = lanes[last.lane].at(alongM).kerbM - lanes[Lanes::of(edge)].at(kerbSideM).kerbM;
        const double widerM = (cab.size(town).widthM - town.settings.cab.widthM) / 2;
        const double nudgeM = std::max(std::abs(*cab.goal->nudgeM) - acrossM - widerM, 0.0);
        cab.pullIn.aimAt(*cab.stopAtM,
                         std::copysign(nudgeM, *cab.goal->nudgeM) * sideSign(town.settings.driveOn), alongM,
                         cab.course.odometerM(), cab.size(town));
    }
}

} // namespace

Cab Cab::at(const Start& start, const Town& town, Pool& pool)
{
    return {.type = start.type,
            .body = {start.pose, start.speedMps},
            .course = Course(town.network, limitsOf(town.types[start.type]), pool, Lanes::of(start.spot.edge),
                             start.spot.alongM),
            .swerves = PoolList<Swerve>(pool)};
}

Course Cab::courseFrom(LaneId lane, double alongM, double edgeFromM, const Town& town) const
{
    return {town.network, limitsOf(town.types[type]), *swerves.get_allocator().pool, lane, alongM, edgeFromM};
}

Stance Cab::stanceAt(double odometerM, const Town& town) const
{
    const auto shunts = [&](double atM) {
        const TurnId turn = course.legAt(atM).turn;
        return turn && town.network.turns[turn].kind == TurnKind::ThreePoint;
    };
    // A three-point turn's waypoints say which way the body faces.
    const double wheelbaseM = size(town).wheelbaseM;
    const double behindM =
        shunts(odometerM) || shunts(odometerM - wheelbaseM) ? odometerM : odometerM - wheelbaseM;
    return stanceOn(course.at(odometerM), offsetAt(odometerM).metres, course.at(behindM),
                    offsetAt(behindM).metres);
}

double Cab::slopeAt(double odometerM, const Town& town) const
{
    const double halfM = size(town).wheelbaseM / 2;
    const Vec3 span = course.posNear(odometerM + halfM) - course.posNear(odometerM - halfM);
    // Where a three-point turn doubles back, the two points come together and say nothing.
    return span.z * span.xy().dot(body.pose.forward) / std::max(span.xy().dot(span.xy()), halfM * halfM);
}

LanePlan Cab::planLanes(const Course::Leg& leg, std::span<const Move> moves, bool endsAtStop,
                        const Town& town) const
{
    const double fromM = std::max({course.odometerM(), changeEndsM, keepsLaneUntilM, leg.fromM});
    LaneQuestion question{.edge = leg.edge,
                          .roomM = leg.toM - fromM,
                          .moves = moves,
                          .mustTurn = !town.types[type].goesEverywhere(),
                          .avoided = avoidedLane};
    if (endsAtStop) {
        question.stopLane = Lanes(town.network).toLane(stopLane);
        question.stopRoomM = goal->point.alongM - pullInM - (moves.empty() ? fromM - leg.fromM : 0);
    }
    return {town, question, swerves.get_allocator()};
}

void Cab::drive(std::span<const Move> moves, const Town& town)
{
    const Lanes lanes(town.network);
    ++revision;
    if (town.network.extraLanes.empty() || staysAtKerb) {
        for (const Move move : moves) {
            course.extend(move, lanes.of(move.turn));
        }
        return;
    }
    const LanePlan plan = planLanes(course.legs().back(), moves, static_cast<bool>(stopLane), town);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        course.extend(moves[i], plan.wayThrough(i, lanes.toLane(course.legs().back().lane)));
    }
}

void Cab::follow(const Route& route, std::optional<double> nudgeM, const Town& town)
{
    const Lanes lanes(town.network);
    goal = {route.to, nudgeM};
    if (nudgeM) {
        stopLane = lanes.of(route.to.edge, *nudgeM < 0 && !staysAtKerb ? lanes.count(route.to.edge) - 1 : 0);
    }
    drive(route.moves, town);
    aimAtGoal(*this, town);
}

PoolList<Move> Cab::movesAhead(std::size_t most) const
{
    PoolList<Move> moves(swerves.get_allocator());
    for (const Course::Leg& leg : course.legsAhead().subspan(1)) {
        if (leg.turn && moves.size() < most) {
            moves.push_back({leg.turn, leg.state});
        }
    }
    return moves;
}

void Cab::changeLane(LaneId lane, double lengthM, const Town& town)
{
    const Lanes lanes(town.network);
    const Course::Leg left = course.leg();
    const double nowM = course.odometerM();
    const double alongM = lanes.abreastM(left.lane, nowM - left.fromM, lane);
    const Waypoint there = lanes[lane].at(alongM);
    const double apartM = direction(there.heading).cross(course.line().pos.xy() - there.pos.xy());
    pullIn.changeLane(nowM, apartM + pullIn.at(nowM).metres, lengthM);
    changeEndsM = nowM + lengthM;

    // A course may run on past a goal that is no stop, so the goal's edge is found again by counting legs.
    const auto legsToGoal = std::ranges::count_if(
        course.legsAhead(), [this](const Course::Leg& leg) { return leg.fromM < goalEdgeAtM; });
    const PoolList<Move> moves = movesAhead(std::numeric_limits<std::size_t>::max());
    course = courseFrom(lane, alongM, nowM - alongM, town);
    course.keepHistory(left.state);
    drive(moves, town);
    if (stopAtM) {
        aimAtGoal(*this, town);
    } else if (goal && goalEdgeAtM >= left.fromM) {
        goalEdgeAtM = course.legs()[std::min(static_cast<std::size_t>(legsToGoal), 2 * moves.size())].fromM;
    }
}

void Cab::giveUpGoal(const Town& town)
{
    if (isAtStop()) {
        course.forgetHistory();
    }
    if (stopAtM) {
        pullIn.leave(course.odometerM(), course.endM() - course.odometerM(), size(town));
    }
    stopAtM.reset();
    stopLane = {};
    goal.reset();
    ++revision;
}

void Cab::stopHere(const Town& town)
{
    const double nowM = course.odometerM();
    const EdgeId edge = goal->point.edge;
    stopLane = course.leg().lane;
    goal = {{edge, Lanes(town.network).abreastM(stopLane, nowM - goalEdgeAtM, Lanes::of(edge))},
            pullIn.at(nowM).metres * sideSign(town.settings.driveOn)};
    stopAtM = nowM;
    ++revision;
}

void Cab::persist(Archive& archive)
{
    archive(type, stopLane, changeEndsM, keepsLaneUntilM);
    archive(body, course, pullIn, swerves, pass, revision, goal, goalEdgeAtM, stopAtM, trafficMps,
            trafficMps2, holdM, barrierM, stillS, rolledM, backingAtM, backsToM);
}

} // namespace kerbside::runtime
