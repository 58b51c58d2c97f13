// Route decisions, which take turns: only so many vehicles are given a route in one tick.
#pragma once

#include "core/fleet/hold_ups.h"

#include <deque>

namespace kerbside {

class Decisions {
public:
    Decisions(const Bake& bake, Drivers& drivers, std::size_t vehicles);

    /// Replaces any goal that the vehicle is still waiting with. An urgent one goes to the head of the queue.
    void ask(VehicleId vehicle, const Goal& goal, bool urgent);

    bool isPending(VehicleId vehicle) const { return m_goals[vehicle].has_value(); }
    /// Parked at the stop that it was last asked to make.
    bool hasArrived(VehicleId vehicle) const { return !isPending(vehicle) && m_drivers.isParked(vehicle); }
    /// It was last sent to a stop.
    bool isToPark(VehicleId vehicle) const { return m_errands[vehicle].goal.nudgeM.has_value(); }
    /// Lets a vehicle that was to park drive on.
    void release(VehicleId vehicle);
    /// How soon it could be there, if at all.
    std::optional<double> secondsTo(VehicleId vehicle, LanePoint point);

    void beginTick(double now);
    bool canMakeAnother() const;
    void makeNow(VehicleId vehicle, const Goal& goal);
    /// Routes a vehicle again where a queue has formed on its way, and the tick has a decision to spare.
    void avoidHoldUps(VehicleId vehicle);
    /// Serves the queue with what is left of the tick's budget.
    void makeWaiting();

    std::size_t madeThisTick() const { return m_made; }
    std::size_t waiting() const { return m_queue.size(); }

private:
    /// What a vehicle was last sent on, less the edges that it is known to have driven.
    struct Errand {
        Goal goal;
        std::vector<EdgeId> edges;
    };

    void withdraw(VehicleId vehicle);
    double heldUpS(std::span<const EdgeId> edges) const;
    std::optional<Route> routeFrom(const Opening& opening, LanePoint point);

    Drivers& m_drivers;
    Router m_router;
    /// The game's driver knows nothing of queues.
    std::optional<HoldUps> m_holdUps;
    std::size_t m_budget;
    std::size_t m_made = 0;
    Table<VehicleId, std::optional<Goal>> m_goals;
    std::deque<VehicleId> m_queue;
    Table<VehicleId, Errand> m_errands;
};

} // namespace kerbside
