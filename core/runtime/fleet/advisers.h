// The slow advisers, which every few seconds tell each idle cab and patrol car where to go, and warn any
// vehicle of queues.
#pragma once

#include "core/runtime/fleet/demand.h"
#include "core/runtime/fleet/rank_queues.h"

namespace kerbside::runtime {

class Advisers {
public:
    Advisers(const Town& town, const PlaceOdds& odds, Jobs& jobs, Drivers& drivers, Decisions& decisions,
             std::uint64_t seed);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle, double now);
    /// Advises the vehicles whose turn has come. Turns are spread evenly over `fleet.adviceEveryS`.
    void update(double now);
    /// The age of the oldest advice that a vehicle is still acting on.
    double oldestAdviceS(double now) const;

    void persist(Archive& archive);

private:
    struct Advice {
        /// When the advice being acted on was given, or last confirmed.
        double givenAt = 0;
        /// When advice was given that still waits for its route decision.
        std::optional<double> offeredAt;

        void persist(Archive& archive) { archive(givenAt, offeredAt); }
    };

    bool takesAdvice(VehicleId vehicle) const;
    void advise(VehicleId vehicle, double now);
    std::optional<Goal> adviseCab(VehicleId cab);
    std::optional<Goal> advisePatrol(VehicleId patrol, double now);
    std::optional<Goal> whereToCruise(VehicleId cab);

    const Town& m_town;
    const Jobs& m_jobs;
    Drivers& m_drivers;
    Decisions& m_decisions;
    Random m_random;
    const PlaceOdds& m_odds;
    RankQueues m_ranks;
    std::vector<EdgeId> m_beat;
    Table<EdgeId, double> m_patrolledAt;
    Table<VehicleId, Advice> m_advice;
    /// How many turns have been taken, counting every vehicle in every round.
    std::uint64_t m_turns = 0;
};

} // namespace kerbside::runtime
