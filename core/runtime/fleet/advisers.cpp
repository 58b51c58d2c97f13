#include "core/runtime/fleet/advisers.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace kerbside::runtime {
namespace {

/// An adviser weighs this many random suggestions, which costs the same in a town of any size.
constexpr int suggestions = 6;
/// When a road was patrolled that never has been.
constexpr double never = -1;

} // namespace

Advisers::Advisers(const Town& town, const PlaceOdds& odds, Jobs& jobs, Drivers& drivers,
                   Decisions& decisions, std::uint64_t seed)
    : m_town(town), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_random(seed), m_odds(odds),
      m_ranks(town, jobs, drivers, decisions), m_patrolledAt(town.network.edges.size(), never)
{
    for (const EdgeId edge : town.network.edges.ids()) {
        if (town.throughRoads[edge] && town.types[town.patrolType].drives(edge)) {
            m_beat.push_back(edge);
        }
    }
}

void Advisers::enrol(VehicleId vehicle, double now)
{
    m_advice.renew(vehicle, {.givenAt = now});
    m_ranks.enrol(vehicle);
    // Turns are counted as if the fleet had always been this large.
    const double rounds = now / m_town.settings.fleet.adviceEveryS;
    m_turns = static_cast<std::uint64_t>(rounds * static_cast<double>(m_advice.size()));
}

void Advisers::persist(Archive& archive)
{
    archive(m_random, m_advice, m_turns, m_ranks);
    archive.sparse(m_patrolledAt, never);
}

inline bool Advisers::takesAdvice(VehicleId vehicle) const
{
    return m_jobs[vehicle].isForHire() || m_jobs[vehicle].is(VehicleRole::Patrol);
}

/// Past the nearest of a few places that rides are likely to start from.
std::optional<Goal> Advisers::whereToCruise(VehicleId cab)
{
    // Anywhere closer would have it going round one block.
    constexpr double nearestM = 150;
    if (m_odds.size() == 0 || !m_town.settings.fleet.hasDemand()) {
        return std::nullopt;
    }
    const Vec3 pos = m_drivers.sample(cab).pos;
    std::optional<Goal> goal;
    double leastM = std::numeric_limits<double>::max();
    for (int i = 0; i < suggestions; ++i) {
        const Stop& stop = m_town.stopOf(m_odds.draw(m_random));
        const double distanceM = planDistance(pos, stop.pos);
        if (distanceM > nearestM && distanceM < leastM && m_town.throughRoads[stop.lanePoint.edge] &&
            m_town.types[m_jobs[cab].type].drives(stop.lanePoint.edge)) {
            leastM = distanceM;
            goal = {stop.lanePoint, std::nullopt};
        }
    }
    return goal;
}

std::optional<Goal> Advisers::adviseCab(VehicleId cab)
{
    if (m_ranks.isAtOrBoundForRank(cab)) {
        m_ranks.clearIfInTheWay(cab);
        return std::nullopt;
    }
    if (const std::optional<Goal> bay = m_ranks.join(cab)) {
        return bay;
    }
    return m_drivers.isUnderWay(cab) ? std::nullopt : whereToCruise(cab);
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
    return Goal{{stalest, m_town.network.edges[stalest].lane.lengthM()}, std::nullopt};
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
    m_ranks.update(now);
    for (const VehicleId vehicle : m_advice.ids()) {
        Advice& advice = m_advice[vehicle];
        if (!takesAdvice(vehicle)) {
            advice = {.givenAt = now};
        } else if (advice.offeredAt && !m_decisions.isPending(vehicle)) {
            advice.givenAt = *std::exchange(advice.offeredAt, std::nullopt);
        }
    }
    const std::size_t vehicles = m_advice.size();
    const double due = now / m_town.settings.fleet.adviceEveryS * static_cast<double>(vehicles);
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

} // namespace kerbside::runtime
