#include "core/traffic/detours.h"

#include "core/traffic/right_of_way.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A cab that has stood for less than this is only pausing.
constexpr double standingS = 2;
/// How many turns are tried, over all the ways through a cluster of junctions.
constexpr int mostTrials = 60;

struct Detour {
    Cab cab;
    Passage passage;
    Answer answer;
    std::optional<Route> onward;

    double seconds() const
    {
        return cab.course.secondsTo(passage.endM) + (onward ? onward->travel.seconds() : 0);
    }
};

std::optional<Route> onwardFrom(const Cab& cab, double odometerM, LanePoint goal, Router& router)
{
    const Course::Leg& leg = cab.course.legs().back();
    return router.route({leg.edge, std::clamp(odometerM - leg.fromM, 0.0, leg.toM - leg.fromM)}, goal,
                        leg.state);
}

} // namespace

VehicleId waitsFor(const TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    const RoadUser& user = traffic.users[id];
    if (cab.stillS < standingS || cab.isAtStop()) {
        return {};
    }
    if (user.passedBy) {
        return user.passedBy;
    }
    if (cab.trafficMps == 0) {
        return user.leader;
    }
    return user.precedents.empty() ? user.answer.because : user.precedents.back().cab;
}

std::vector<std::vector<VehicleId>> waitCycles(const TrafficState& traffic)
{
    std::vector<std::vector<VehicleId>> cycles;
    // Each cab is marked with the one from which the walk that reached it began.
    Table<VehicleId, VehicleId> reachedFrom(traffic.cabs.size());
    for (const VehicleId start : traffic.cabs.ids()) {
        VehicleId cab = start;
        while (cab && !reachedFrom[cab]) {
            reachedFrom[cab] = start;
            cab = waitsFor(traffic, cab);
        }
        if (cab && reachedFrom[cab] == start) {
            std::vector<VehicleId>& cycle = cycles.emplace_back(1, cab);
            for (VehicleId next = waitsFor(traffic, cab); next != cab; next = waitsFor(traffic, next)) {
                cycle.push_back(next);
            }
        }
    }
    return cycles;
}

bool takeDetour(TrafficState& traffic, VehicleId id, Router& router)
{
    Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    if (!user.passage || user.answer.kind == Answer::Kind::Go || cab.trafficMps == 0 || cab.pass) {
        return false;
    }
    const Graph& graph = *traffic.bake.graph;
    const std::optional<Goal> goal = cab.goal;
    std::vector<Cab> trials{cab};
    trials[0].course.cutAt(std::max(user.clearToM, cab.course.odometerM()));
    trials[0].giveUpGoal(traffic.bake.settings.cab);

    std::optional<Detour> best;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Cab trial = trials[i];
        const std::optional<Passage> passage = nextPassage(trial.course, user.clearToM, {}, traffic.map);
        if (!passage || passage->open) {
            for (const Move move : graph.moves.from(trial.course.legs().back().state)) {
                if (graph.moves.served[move.to] && trials.size() < mostTrials) {
                    trials.emplace_back(trial).drive({&move, 1});
                }
            }
        } else if (Answer answer = askFor(traffic, id, trial, *passage); answer.kind == Answer::Kind::Go) {
            Detour detour{trial, *passage, std::move(answer),
                          goal ? onwardFrom(trial, passage->endM, goal->point, router) : std::nullopt};
            if ((!goal || detour.onward) && (!best || detour.seconds() < best->seconds())) {
                best = std::move(detour);
            }
        }
    }
    if (!best) {
        return false;
    }
    cab = std::move(best->cab);
    if (goal) {
        cab.follow(best->onward.value(), goal->nudgeM, traffic.bake.settings);
    }
    user.passage = best->passage;
    user.answer = best->answer;
    grantPassage(traffic, id);
    return true;
}

} // namespace kerbside
