#include "core/fleet/decisions.h"

namespace kerbside {

Decisions::Decisions(const Bake& bake, Drivers& drivers, std::size_t vehicles)
    : m_drivers(drivers), m_router(*bake.graph, *bake.routing),
      m_budget(static_cast<std::size_t>(bake.settings.fleet.decisionsPerTick)), m_goals(vehicles)
{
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

std::optional<Route> Decisions::routeFrom(const Opening& opening, LanePoint point)
{
    std::optional<Route> route = m_router.route(opening.from, point, opening.history);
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
    } else {
        m_drivers.release(vehicle);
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
