#include "core/runtime/fleet/decisions.h"

#include "core/runtime/network/hairpins.h"

#include <algorithm>
#include <utility>

namespace kerbside::runtime {
namespace {

/// A shorter hold-up is not worth looking for a way round.
constexpr double worthAvoidingS = 20;
/// A hold-up that had no way round is not looked at again until it has grown by this much.
constexpr double worthAnotherLookS = 10;
/// A route is jammed where its queues take longer than this, and more than this share of the whole journey.
constexpr double jammedS = 30;
constexpr double jammedShare = 0.2;

} // namespace

Decisions::Decisions(const Town& town, Pool& pool, const Jobs& jobs, Drivers& drivers,
                     const Closures* closures)
    : m_town(town), m_pool(pool), m_jobs(jobs), m_drivers(drivers), m_closures(closures),
      m_router(town.router()), m_route(m_router.roomyRoute()), m_wayRound(m_router.roomyRoute()),
      m_budget(static_cast<std::size_t>(town.settings.fleet.decisionsPerTick)), m_queue(pool)
{
    if (closures != nullptr) {
        m_holdUps.emplace(town.network);
    }
}

void Decisions::enrol(VehicleId vehicle)
{
    m_goals.renew(vehicle, {});
    m_errands.renew(vehicle, {.edges = PoolList<EdgeId>(m_pool)});
    if (m_holdUps) {
        m_holdUps->enrol(vehicle);
    }
}

void Decisions::persist(Archive& archive)
{
    archive(*m_holdUps, m_closuresSeen, m_made, m_goals, m_queue, m_errands);
}

void Decisions::beginTick(double now)
{
    m_made = 0;
    m_workAtTick = m_router.work();
    if (m_holdUps) {
        m_holdUps->update(m_jobs, m_drivers, now);
    }
    if (m_closures != nullptr &&
        std::exchange(m_closuresSeen, m_closures->revision()) != m_closures->revision()) {
        // A road that has opened may be a quicker way, or lead to a stop that could not be reached.
        for (const VehicleId id : m_jobs.ids()) {
            resume(id, false);
        }
    }
}

/// Between the first edge and the last, neither of which can be avoided.
double Decisions::heldUpS(std::span<const EdgeId> edges) const
{
    return m_holdUps && edges.size() > 2 ? m_holdUps->secondsOn(edges.subspan(1, edges.size() - 2)) : 0;
}

void Decisions::ask(VehicleId vehicle, const Goal& goal, bool urgent)
{
    if (urgent) {
        withdraw(vehicle);
        m_queue.insert(m_queue.begin(), vehicle);
    } else if (!isPending(vehicle)) {
        m_queue.push_back(vehicle);
    }
    m_goals[vehicle] = goal;
    m_errands[vehicle].isOptional = false;
}

void Decisions::suggest(VehicleId vehicle, const Goal& goal)
{
    ask(vehicle, goal, false);
    m_errands[vehicle].isOptional = true;
}

void Decisions::withdraw(VehicleId vehicle)
{
    if (isPending(vehicle)) {
        m_goals[vehicle].reset();
        std::erase(m_queue, vehicle);
    }
}

void Decisions::release(VehicleId vehicle)
{
    withdraw(vehicle);
    m_drivers.release(vehicle);
    m_errands[vehicle] = {};
}

void Decisions::resume(VehicleId vehicle, bool urgent)
{
    const std::optional<Goal> goal = isPending(vehicle) ? m_goals[vehicle] : m_errands[vehicle].goal;
    if (goal && !m_drivers.isParked(vehicle)) {
        ask(vehicle, *goal, urgent);
    }
}

bool Decisions::findRoute(VehicleId vehicle, const Opening& opening, LanePoint point)
{
    const std::span<const std::uint8_t> unfit = m_town.types[m_jobs[vehicle].type].barredMoves;
    m_router.bar(unfit, m_closures ? m_closures->barredMoves() : std::span<const std::uint8_t>());
    if (!m_router.findRoute(m_route, opening.from, point, opening.history)) {
        // A vehicle that a turn rule has left with no way on breaks the rule. Failing that, every stop is
        // shut off.
        if (m_router.findRoute(m_route, opening.from, point)) {
            return true;
        }
        m_router.bar(unfit);
        return m_router.findRoute(m_route, opening.from, point);
    }
    if (heldUpS(m_route.edges) <= worthAvoidingS) {
        return true;
    }
    // Nobody turns round, or cuts through yards and single tracks, only to dodge a queue.
    const auto dodges = [this](const Route& route) {
        const auto isBackWay = [this](EdgeId edge) { return !m_town.throughRoads[edge]; };
        return hairpinsAmong(route.moves, m_town.network) + std::ranges::count_if(route.edges, isBackWay);
    };
    if (m_router.findRoute(m_wayRound, opening.from, point, opening.history, m_holdUps->costs()) &&
        dodges(m_wayRound) <= dodges(m_route)) {
        std::swap(m_route, m_wayRound);
    }
    return true;
}

std::optional<double> Decisions::secondsTo(VehicleId vehicle, const Goal& goal, std::optional<double> mostS)
{
    if (!m_drivers.canBeSent(vehicle)) {
        return std::nullopt;
    }
    const Opening opening = m_drivers.opening(vehicle);
    const LanePoint point = reachable(goal).point;
    if (mostS && !m_router.mayArriveWithin(opening.from, point, *mostS - opening.afterS)) {
        return std::nullopt;
    }
    return findRoute(vehicle, opening, point) ? std::optional(opening.afterS + m_route.travel.seconds())
                                              : std::nullopt;
}

bool Decisions::canMakeAnother() const
{
    // Searching one state takes about a third as long as driving one vehicle.
    constexpr std::size_t leastWork = 1000;
    return m_made < m_budget && m_router.work() - m_workAtTick < std::max(leastWork, m_goals.size());
}

void Decisions::makeNow(VehicleId vehicle, const Goal& goal)
{
    withdraw(vehicle);
    ++m_made;
    m_errands[vehicle].goal = goal;
    if (!m_drivers.canBeSent(vehicle)) {
        // It is resumed once it is free.
        m_errands[vehicle].edges.clear();
        return;
    }
    const Goal open = reachable(goal);
    const auto isJammed = [this] {
        const double queuingS = heldUpS(m_route.edges);
        return queuingS > jammedS && queuingS > jammedShare * m_route.travel.seconds();
    };
    if (findRoute(vehicle, m_drivers.opening(vehicle), open.point) &&
        !(m_errands[vehicle].isOptional && isJammed())) {
        m_drivers.send(vehicle, m_route, open.nudgeM);
        m_errands[vehicle].edges.assign(m_route.edges.begin(), m_route.edges.end());
        m_errands[vehicle].knownHoldUpS = heldUpS(m_route.edges);
    } else {
        release(vehicle);
    }
}

void Decisions::avoidHoldUps(VehicleId vehicle)
{
    if (!m_holdUps || !m_jobs[vehicle].isPresent || !canMakeAnother() || isPending(vehicle) ||
        !m_drivers.isUnderWay(vehicle) || !m_errands[vehicle].goal) {
        return;
    }
    Errand& errand = m_errands[vehicle];
    const EdgeId open = m_drivers.opening(vehicle).from.edge;
    const auto here = std::ranges::find(errand.edges, open);
    errand.edges.erase(errand.edges.begin(), here);
    // With nothing left, it has gone another way of its own accord.
    const bool strayed = errand.edges.empty() && open != errand.goal->point.edge;
    const double holdUpS = heldUpS(errand.edges);
    errand.knownHoldUpS = std::min(errand.knownHoldUpS, holdUpS);
    if (strayed || holdUpS > std::max(worthAvoidingS, errand.knownHoldUpS + worthAnotherLookS)) {
        makeNow(vehicle, Goal(*errand.goal));
    }
}

void Decisions::makeWaiting()
{
    while (!m_queue.empty() && canMakeAnother()) {
        const VehicleId vehicle = m_queue.front();
        makeNow(vehicle, Goal(*m_goals[vehicle]));
    }
}

} // namespace kerbside::runtime
