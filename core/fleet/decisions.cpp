#include "core/fleet/decisions.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A shorter hold-up is not worth looking for a way round.
constexpr double worthAvoidingS = 20;

} // namespace

Decisions::Decisions(const Bake& bake, Drivers& drivers, std::size_t vehicles)
    : m_drivers(drivers), m_router(*bake.graph, *bake.routing),
      m_budget(static_cast<std::size_t>(bake.settings.fleet.decisionsPerTick)), m_goals(vehicles),
      m_errands(vehicles)
{
    m_router.prepareForMany();
    if (bake.settings.driver.profile == DriverProfile::Careful) {
        m_holdUps.emplace(*bake.graph, vehicles);
    }
}

void Decisions::beginTick(double now)
{
    m_made = 0;
    if (m_holdUps) {
        m_holdUps->update(m_drivers, now);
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
        m_queue.push_front(vehicle);
    } else if (!isPending(vehicle)) {
        m_queue.push_back(vehicle);
    }
    m_goals[vehicle] = goal;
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

std::optional<Route> Decisions::routeFrom(const Opening& opening, LanePoint point)
{
    std::optional<Route> route = m_router.route(opening.from, point, opening.history);
    if (route && heldUpS(route->edges) > worthAvoidingS) {
        return m_router.route(opening.from, point, opening.history, m_holdUps->costs());
    }
    // A vehicle that a turn rule has left with no way on breaks the rule.
    return route ? route : m_router.route(opening.from, point);
}

std::optional<double> Decisions::secondsTo(VehicleId vehicle, LanePoint point)
{
    const Opening opening = m_drivers.opening(vehicle);
    const std::optional<Route> route = routeFrom(opening, point);
    return route ? std::optional(opening.afterS + route->travel.seconds()) : std::nullopt;
}

bool Decisions::canMakeAnother() const
{
    return m_made < m_budget;
}

void Decisions::makeNow(VehicleId vehicle, const Goal& goal)
{
    withdraw(vehicle);
    ++m_made;
    if (const std::optional<Route> route = routeFrom(m_drivers.opening(vehicle), goal.point)) {
        m_drivers.send(vehicle, *route, goal.nudgeM);
        m_errands[vehicle] = {goal, route->edges};
    } else {
        release(vehicle);
    }
}

void Decisions::avoidHoldUps(VehicleId vehicle)
{
    if (!m_holdUps || !canMakeAnother() || isPending(vehicle) || !m_drivers.isUnderWay(vehicle)) {
        return;
    }
    Errand& errand = m_errands[vehicle];
    const EdgeId open = m_drivers.opening(vehicle).from.edge;
    const auto here = std::ranges::find(errand.edges, open);
    errand.edges.erase(errand.edges.begin(), here);
    // With nothing left, it has gone another way of its own accord.
    const bool strayed = errand.edges.empty() && open != errand.goal.point.edge;
    if (strayed || heldUpS(errand.edges) > worthAvoidingS) {
        makeNow(vehicle, Goal(errand.goal));
    }
}

void Decisions::makeWaiting()
{
    while (!m_queue.empty() && canMakeAnother()) {
        const VehicleId vehicle = m_queue.front();
        const Goal goal = m_goals[vehicle].value();
        m_queue.pop_front();
        m_goals[vehicle].reset();
        makeNow(vehicle, goal);
    }
}

} // namespace kerbside
