#include "core/runtime/jams/detours.h"

#include "core/runtime/traffic/right_of_way.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// How many turns are tried, over all the ways through a cluster of junctions.
constexpr int mostTrials = 60;

struct Detour {
    Cab cab;
    Passage passage;
    PoolList<Precedent> precedents;
    double seconds = 0;
};

/// Whether a cab could make a move from the lane of a leg.
bool isOpenFrom(const TrafficState& traffic, const Cab& cab, const Course::Leg& leg, const Move& move)
{
    const Lanes lanes(traffic.town.network);
    const TownVehicleType& type = traffic.town.types[cab.type];
    const std::size_t lane = lanes.toLane(leg.lane);
    return type.makes(traffic.town.network.moves, move) && !traffic.closures.bars(leg.state, move.turn) &&
           (lanes.startsFrom(move.turn, lane) || (lane == 0 && !type.goesEverywhere()));
}

} // namespace

bool Detours::keepLane(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    const LaneNetwork& network = traffic.town.network;
    const Course::Leg leg = cab.course.edgeLegFrom(traffic.users[id].change->edgeToM);
    const std::optional<Goal> goal = cab.goalEdgeAtM >= leg.fromM ? cab.goal : std::nullopt;
    m_router.bar(traffic.closures.barredMoves(), traffic.town.types[cab.type].barredMoves);
    std::optional<double> leastS;
    for (const Move& move : network.moves.from(leg.state)) {
        const Turn& turn = network.turns[move.turn];
        // With no goal, the route is only this move.
        const LanePoint to = goal ? goal->point : LanePoint{turn.to, 0};
        if (!isOpenFrom(traffic, cab, leg, move) || !(goal || network.moves.served[move.to]) ||
            !m_router.findRoute(m_route, {turn.to, 0}, to, move.to)) {
            continue;
        }
        if (const double seconds = turn.lane.seconds() + m_route.travel.seconds();
            !leastS || seconds < *leastS) {
            leastS = seconds;
            m_route.moves.insert(m_route.moves.begin(), move);
            std::swap(m_route, m_bestRoute);
        }
    }
    if (!leastS) {
        return false;
    }
    cab.course.cutAt(leg.toM);
    cab.giveUpGoal(traffic.town);
    cab.keepsLaneUntilM = leg.toM;
    if (goal) {
        cab.follow(m_bestRoute, goal->nudgeM, traffic.town);
    } else {
        cab.drive(m_bestRoute.moves, traffic.town);
    }
    return true;
}

bool Detours::take(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    if (!user.passage || user.answer.kind == Answer::Kind::Go || user.answer.kind == Answer::Kind::Halted ||
        cab.trafficMps == 0 || cab.pass || user.haltM || user.isTrapped) {
        return false;
    }
    const LaneNetwork& network = traffic.town.network;
    const std::optional<Goal> goal = cab.goal;
    PoolList<Cab> trials(1, cab, traffic.pool);
    trials[0].course.cutAt(std::max(user.clearToM, cab.course.odometerM()));
    trials[0].giveUpGoal(traffic.town);

    m_router.bar(traffic.closures.barredMoves(), traffic.town.types[cab.type].barredMoves);
    std::optional<Detour> best;
    PoolList<Precedent> precedents(traffic.pool);
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Cab trial = trials[i];
        const std::optional<Passage> passage = nextPassage(trial.course, user.clearToM, {}, traffic.town);
        if (!passage || passage->open) {
            const Course::Leg& last = trial.course.legs().back();
            for (const Move& move : network.moves.from(last.state)) {
                if (network.moves.served[move.to] && isOpenFrom(traffic, cab, last, move) &&
                    trials.size() < mostTrials) {
                    Cab& longer = trials.emplace_back(trial);
                    longer.keepsLaneUntilM = last.toM;
                    longer.drive({&move, 1}, traffic.town);
                }
            }
        } else if (askFor(traffic, id, trial, *passage, precedents).kind == Answer::Kind::Go) {
            const Course::Leg& leg = trial.course.legs().back();
            const LanePoint from{leg.edge, std::clamp(passage->endM - leg.fromM, 0.0, leg.toM - leg.fromM)};
            if (goal && !m_router.findRoute(m_route, from, goal->point, leg.state)) {
                continue;
            }
            const double seconds =
                trial.course.secondsTo(passage->endM) + (goal ? m_route.travel.seconds() : 0);
            if (!best || seconds < best->seconds) {
                best = {trial, *passage, precedents, seconds};
                std::swap(m_route, m_bestRoute);
            }
        }
    }
    if (!best) {
        return false;
    }
    cab = std::move(best->cab);
    if (goal) {
        cab.follow(m_bestRoute, goal->nudgeM, traffic.town);
    }
    user.passage = best->passage;
    grantPassage(traffic, id, best->precedents);
    return true;
}

} // namespace kerbside::runtime
