#include "core/runtime/jams/detours.h"

#include "core/runtime/network/hairpins.h"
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

/// A turn that starts before an odometer reading does not start from the lane that the course is in there.
bool needsChangeBefore(const Cab& cab, double odometerM, const Lanes& lanes)
{
    const std::span<const Course::Leg> legs = cab.course.legsAhead();
    return std::ranges::adjacent_find(legs, [&](const Course::Leg& leg, const Course::Leg& next) {
               return next.turn && next.fromM < odometerM && lanes.before(next.lane) != leg.lane;
           }) != legs.end();
}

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

struct Detours::LaneSearch {
    const TrafficState& traffic;
    const Cab& cab;
    std::optional<Goal> goal;
    /// The moves so far, on none of which a change of lane is needed.
    PoolList<Move> moves;
    std::optional<double> leastS;
    int trials = 0;
};

void Detours::weighRouteOn(LaneSearch& search, double seconds)
{
    const LaneNetwork& network = search.traffic.town.network;
    const Move last = search.moves.back();
    const LanePoint from{network.turns[last.turn].to, 0};
    // With no goal, the route is only these moves.
    if (!(search.goal || network.moves.served[last.to]) ||
        !m_router.findRoute(m_route, from, search.goal ? search.goal->point : from, last.to)) {
        return;
    }
    constexpr double hairpinS = 60;
    seconds +=
        m_route.travel.seconds() + hairpinS * static_cast<double>(hairpinsAmong(search.moves, network) +
                                                                  hairpinsAmong(m_route.moves, network));
    if (!search.leastS || seconds < *search.leastS) {
        search.leastS = seconds;
        m_route.moves.insert(m_route.moves.begin(), search.moves.begin(), search.moves.end());
        std::swap(m_route, m_bestRoute);
    }
}

// The router knows nothing of lanes. Every route can be driven from the kerb-side lane, or from a road that
// has room to get to that lane, so the search follows the cab's lane until it comes to one of those.
void Detours::followLane(LaneSearch& search, const Course::Leg& leg, double seconds)
{
    constexpr std::size_t mostMoves = 8;
    const Town& town = search.traffic.town;
    const Lanes lanes(town.network);
    for (const Move& move : town.network.moves.from(leg.state)) {
        if (!isOpenFrom(search.traffic, search.cab, leg, move) || ++search.trials > mostTrials) {
            continue;
        }
        const Turn& turn = town.network.turns[move.turn];
        std::size_t lane = lanes.startsFrom(move.turn, lanes.toLane(leg.lane)) ? mostLanes : 0;
        lanes.forEachWayThrough(move.turn, [&](const LaneTurn& way) {
            lane = way.fromLane == lanes.toLane(leg.lane) ? std::min<std::size_t>(lane, way.toLane) : lane;
        });
        search.moves.push_back(move);
        if (!search.goal || std::cmp_less_equal(lane, laneChangesIn(town.changeRoomM[turn.to])) ||
            search.moves.size() == mostMoves) {
            weighRouteOn(search, seconds + turn.lane.seconds());
        } else {
            followLane(search, {.edge = turn.to, .state = move.to, .lane = lanes.of(turn.to, lane)},
                       seconds + turn.lane.seconds() + town.network.edges[turn.to].lane.seconds());
        }
        search.moves.pop_back();
    }
}

bool Detours::keepLane(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    const Course::Leg leg = cab.course.edgeLegFrom(traffic.users[id].change->edgeToM);
    const std::optional<Goal> goal = cab.goalEdgeAtM >= leg.fromM ? cab.goal : std::nullopt;
    m_router.bar(traffic.closures.barredMoves(), traffic.town.types[cab.type].barredMoves);
    LaneSearch search{traffic, cab, goal, PoolList<Move>(traffic.pool)};
    followLane(search, leg, 0);
    if (!search.leastS) {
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

bool Detours::takeOtherLanes(TrafficState& traffic, VehicleId id)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const Lanes lanes(traffic.town.network);
    if (!user.passage || user.answer.kind != Answer::Kind::Stuck || cab.trafficMps == 0 || cab.pass ||
        user.haltM || user.isTrapped || !cab.goal || cab.goalEdgeAtM < user.passage->holdM) {
        return false;
    }
    const Course::Leg full = cab.course.edgeLegFrom(user.passage->endM);
    const Course::Leg here = cab.course.edgeLegFrom(std::max(user.clearToM, cab.course.odometerM()));
    if (lanes.count(full.edge) == 1 || full.fromM == here.fromM || full.fromM > cab.goalEdgeAtM) {
        return false;
    }
    m_route.to = cab.goal->point;
    m_route.moves.clear();
    for (const Course::Leg& leg : cab.course.legsAhead()) {
        if (leg.turn && leg.fromM > here.fromM && leg.fromM < cab.goalEdgeAtM) {
            m_route.moves.push_back({leg.turn, leg.state});
        }
    }
    Cab trial = cab;
    trial.course.cutAt(here.toM);
    trial.giveUpGoal(traffic.town);
    trial.keepsLaneUntilM = here.toM;
    trial.avoidedLane = full.lane;
    trial.follow(m_route, cab.goal->nudgeM, traffic.town);
    trial.avoidedLane = {};

    const std::optional<Passage> passage =
        nextPassage(trial.course, user.clearToM, trial.stopAtM, traffic.town);
    PoolList<Precedent> precedents(traffic.pool);
    if (!passage || passage->open || needsChangeBefore(trial, passage->endM, lanes) ||
        askFor(traffic, id, trial, *passage, precedents).kind != Answer::Kind::Go) {
        return false;
    }
    cab = std::move(trial);
    user.passage = passage;
    grantPassage(traffic, id, precedents);
    return true;
}

bool Detours::take(TrafficState& traffic, VehicleId id, bool mustAvoidQueue)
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
    const EdgeId queue = mustAvoidQueue ? cab.course.legAt(user.passage->endM).edge : EdgeId();
    std::optional<Detour> best;
    PoolList<Precedent> precedents(traffic.pool);
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Cab trial = trials[i];
        const std::optional<Passage> passage = nextPassage(trial.course, user.clearToM, {}, traffic.town);
        if (!passage || passage->open) {
            const Course::Leg& last = trial.course.legs().back();
            for (const Move& move : network.moves.from(last.state)) {
                if (network.moves.served[move.to] && isOpenFrom(traffic, cab, last, move) &&
                    trials.size() < mostTrials &&
                    (!mustAvoidQueue || hairpinsAmong({&move, 1}, network) == 0)) {
                    Cab& longer = trials.emplace_back(trial);
                    longer.keepsLaneUntilM = last.toM;
                    longer.drive({&move, 1}, traffic.town);
                }
            }
        } else if (askFor(traffic, id, trial, *passage, precedents).kind == Answer::Kind::Go) {
            const Course::Leg& leg = trial.course.legs().back();
            const LanePoint from{leg.edge, std::clamp(passage->endM - leg.fromM, 0.0, leg.toM - leg.fromM)};
            if (goal && (!m_router.findRoute(m_route, from, goal->point, leg.state) ||
                         std::ranges::count(m_route.edges, queue) > 0 ||
                         (mustAvoidQueue && hairpinsAmong(m_route.moves, network) > 0))) {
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
