#include "core/fleet/advisers.h"

#include "core/driving/cruising.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// An adviser weighs this many random suggestions, which costs the same in a town of any size.
constexpr int suggestions = 6;

} // namespace

Advisers::Advisers(const Bake& bake, const Jobs& jobs, Drivers& drivers, Decisions& decisions,
                   std::uint64_t seed)
    : m_bake(bake), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_random(seed), m_odds(bake),
      m_patrolledAt(bake.graph->edges.size(), -1), m_advice(jobs.size())
{
    for (const Stand& stand : bake.stops->stands) {
        if (stand.kind == StandKind::Rank && bake.settings.fleet.idling == Idling::Ranks &&
            bake.graph->edges[stand.stop.lanePoint.edge].reach == Reach::Served) {
            m_ranks.push_back(stand.stop);
        }
    }
    for (const EdgeId edge : bake.graph->edges.ids()) {
        if (isThroughRoad(bake, edge)) {
            m_beat.push_back(edge);
        }
    }
}

bool Advisers::takesAdvice(VehicleId vehicle) const
{
    return m_jobs[vehicle].isForHire() || m_jobs[vehicle].role == VehicleRole::Patrol;
}

std::optional<std::size_t> Advisers::nearestFreeRank(Vec3 pos) const
{
    std::vector<bool> taken(m_ranks.size());
    for (const Advice& advice : m_advice) {
        if (advice.rank) {
            taken[*advice.rank] = true;
        }
    }
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < m_ranks.size(); ++i) {
        if (!taken[i] &&
            (!nearest || planDistance(pos, m_ranks[i].pos) < planDistance(pos, m_ranks[*nearest].pos))) {
            nearest = i;
        }
    }
    return nearest;
}

/// Past the nearest of a few places that rides are likely to start from.
std::optional<Goal> Advisers::whereToCruise(Vec3 pos)
{
    // Anywhere closer would have it going round one block.
    constexpr double nearestM = 150;
    if (m_odds.size() == 0 || m_bake.settings.fleet.requestsPerCabHour == 0) {
        return std::nullopt;
    }
    std::optional<Goal> goal;
    double leastM = std::numeric_limits<double>::max();
    for (int i = 0; i < suggestions; ++i) {
        const Stop& stop = m_bake.stops->verdicts[m_odds.draw(m_random)].stop.value();
        const double distanceM = planDistance(pos, stop.pos);
        if (distanceM > nearestM && distanceM < leastM && isThroughRoad(m_bake, stop.lanePoint.edge)) {
            leastM = distanceM;
            goal = {stop.lanePoint, std::nullopt};
        }
    }
    return goal;
}

std::optional<Goal> Advisers::adviseCab(VehicleId cab)
{
    Advice& advice = m_advice[cab];
    if (advice.rank) {
        if (m_drivers.isInTheWay(cab)) {
            advice.rank.reset();
            m_decisions.release(cab);
        }
        return std::nullopt;
    }
    if (!m_ranks.empty()) {
        advice.rank = nearestFreeRank(m_drivers.sample(cab).pos);
        if (advice.rank) {
            return Goal::parkingAt(m_ranks[*advice.rank]);
        }
    }
    return m_drivers.isUnderWay(cab) ? std::nullopt : whereToCruise(m_drivers.sample(cab).pos);
}

/// To whichever of a few roads has gone longest without a patrol.
std::optional<Goal> Advisers::advisePatrol(VehicleId patrol, double now)
{
    if (const EdgeId edge = m_drivers.sample(patrol).edge) {
        m_patrolledAt[edge] = now;
    }
    if (m_beat.empty() || m_drivers.isUnderWay(patrol)) {
        return std::nullopt;
    }
    EdgeId stalest = m_beat[m_random.below(m_beat.size())];
    for (int i = 1; i < suggestions; ++i) {
        const EdgeId edge = m_beat[m_random.below(m_beat.size())];
        stalest = m_patrolledAt[edge] < m_patrolledAt[stalest] ? edge : stalest;
    }
    return Goal{{stalest, m_bake.graph->edges[stalest].lane.lengthM()}, std::nullopt};
}

void Advisers::advise(VehicleId vehicle, double now)
{
    Advice& advice = m_advice[vehicle];
    m_decisions.avoidHoldUps(vehicle);
    if (!takesAdvice(vehicle) || advice.offeredAt) {
        return;
    }
    const std::optional<Goal> goal =
        m_jobs[vehicle].role == VehicleRole::Patrol ? advisePatrol(vehicle, now) : adviseCab(vehicle);
    if (goal) {
        m_decisions.ask(vehicle, *goal, false);
        advice.offeredAt = now;
    } else {
        advice.givenAt = now;
    }
}

void Advisers::update(double now)
{
    for (const VehicleId vehicle : m_advice.ids()) {
        Advice& advice = m_advice[vehicle];
        if (!takesAdvice(vehicle)) {
            advice = {.givenAt = now};
        } else if (advice.offeredAt && !m_decisions.isPending(vehicle)) {
            advice.givenAt = *std::exchange(advice.offeredAt, std::nullopt);
        }
    }
    const std::size_t vehicles = m_advice.size();
    const double due = now / m_bake.settings.fleet.adviceEveryS * static_cast<double>(vehicles);
    for (; vehicles > 0 && static_cast<double>(m_turns) <= due; ++m_turns) {
        advise(VehicleId(m_turns % vehicles), now);
    }
}

double Advisers::oldestAdviceS(double now) const
{
    double oldestS = 0;
    for (const VehicleId vehicle : m_advice.ids()) {
        if (takesAdvice(vehicle)) {
            oldestS = std::max(oldestS, now - m_advice[vehicle].givenAt);
        }
    }
    return oldestS;
}

} // namespace kerbside
