// Route decisions, which take turns: only so many vehicles are given a route in one tick.
#pragma once

#include "core/runtime/base/pool.h"
#include "core/runtime/driving/saved_goal.h"
#include "core/runtime/fleet/hold_ups.h"
#include "core/runtime/town/town.h"
#include "core/runtime/world/closures.h"

namespace kerbside::runtime {

class Decisions {
public:
    /// The game's driver knows nothing of queues or closed roads, so it has no `closures` and is routed round
    /// neither.
    Decisions(const Town& town, Pool& pool, const Jobs& jobs, Drivers& drivers, const Closures* closures);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle);

    /// Replaces any goal that the vehicle is still waiting with. An urgent one goes to the head of the queue.
    void ask(VehicleId vehicle, const Goal& goal, bool urgent);

    /// The same for a goal that the vehicle gives up, now or on the way, if long queues lie between them.
    void suggest(VehicleId vehicle, const Goal& goal);
    bool isPending(VehicleId vehicle) const { return m_goals[vehicle].has_value(); }
    /// Parked at the stop that it was last asked to make.
    bool hasArrived(VehicleId vehicle) const { return !isPending(vehicle) && m_drivers.isParked(vehicle); }
    /// Lets a vehicle that was to park drive on.
    void release(VehicleId vehicle);
    /// Asks again for the goal of a vehicle that has lost its way to it.
    void resume(VehicleId vehicle, bool urgent);
    /// How soon it could be there, if at all. It may give nothing where that is not within `mostS`.
    std::optional<double> secondsTo(VehicleId vehicle, const Goal& goal, std::optional<double> mostS = {});

    void beginTick(double now);
    /// A tick has so many decisions, and so much searching, so that no tick takes much longer than the rest.
    bool canMakeAnother() const;
    /// Counts searching that was done elsewhere, in the units of `Search::work`.
    void spend(std::uint64_t work) { m_workAtTick -= work; }
    void makeNow(VehicleId vehicle, const Goal& goal);
    /// Routes a vehicle again where a queue has formed on its way, and the tick has a decision to spare.
    void avoidHoldUps(VehicleId vehicle);
    /// Serves the queue with what is left of the tick's budget.
    void makeWaiting();

    std::size_t madeThisTick() const { return m_made; }
    std::size_t waiting() const { return m_queue.size(); }

    void persist(Archive& archive);

private:
    /// What a vehicle was last sent on, less the edges that it is known to have driven.
    struct Errand {
        std::optional<Goal> goal;
        PoolList<EdgeId> edges;
        bool isOptional = false;
        /// The least hold-up that its way has had since it was chosen.
        double knownHoldUpS = 0;

        void persist(Archive& archive) { archive(goal, edges, isOptional, knownHoldUpS); }
    };

    void withdraw(VehicleId vehicle);
    double heldUpS(std::span<const EdgeId> edges) const;
    Goal reachable(const Goal& goal) const { return m_closures ? m_closures->reachable(goal) : goal; }
    /// Into `m_route`.
    bool findRoute(VehicleId vehicle, const Opening& opening, LanePoint point);

    const Town& m_town;
    Pool& m_pool;
    const Jobs& m_jobs;
    Drivers& m_drivers;
    const Closures* m_closures;
    std::uint64_t m_closuresSeen = 0;
    Router m_router;
    Route m_route;
    Route m_wayRound;
    /// What the router's work was as the tick began, less any that has been spent elsewhere.
    std::uint64_t m_workAtTick = 0;
    std::optional<HoldUps> m_holdUps;
    std::size_t m_budget;
    std::size_t m_made = 0;
    Table<VehicleId, std::optional<Goal>> m_goals;
    PoolList<VehicleId> m_queue;
    Table<VehicleId, Errand> m_errands;
};

} // namespace kerbside::runtime
