// Watches the vehicles that stand still, and tells a queue from a stall, a deadlock or a starved vehicle.
#pragma once

#include "core/review/detector.h"
#include "core/review/right_of_way.h"

namespace kerbside {

class StandingDetector : public Detector {
public:
    explicit StandingDetector(const ReviewContext& context);

    void watch(ReviewContext& context, const Track& track) override;
    void surveyFleet(ReviewContext& context, double t) override;

private:
    /// A vehicle's present halt. It starts afresh at every stride.
    struct Halt {
        bool parked = false;
        bool queues = false;
        /// It stopped for a passenger, and has not been given a job since.
        bool servedAStop = false;
        /// For its mean distance from the lane, which shows through noise where one sample's does not.
        double leftSumM = 0;
        std::size_t samples = 0;
        /// How much of the halt has been accounted for, and how much of it was spent waiting for nobody,
        /// in a ring, or at the head of a queue for its turn.
        double judgedS = 0;
        double stalledS = 0;
        double lockedS = 0;
        double starvedS = 0;
        double passedByM = 0;
        IncidentId stall;
        IncidentId deadlock;
        IncidentId starving;
    };

    /// A vehicle that stands and is not parked.
    struct Waiter {
        VehicleId vehicle;
        VehicleId leader;
        /// Positions in the list of waiters.
        std::vector<std::size_t> waitsFor;
        /// It waits, itself or through others, for a vehicle that moves or is parked.
        bool excused = false;
        /// As `SignalLog::shareAtRed`, for the head of a queue.
        double atRed = 0;
    };

    bool parks(const ReviewContext& context, const Track& track) const;
    std::vector<Waiter> findWaiters(const ReviewContext& context);
    void findReasons(const ReviewContext& context, std::vector<Waiter>& waiters, std::size_t index);
    /// For each waiter, whether it only queues, so that nobody is taking its turn. It stands behind another,
    /// or a queue fills a way out of its junction: one that a red light holds, or one that stopped before it
    /// did.
    std::vector<bool> findQueuers(const ReviewContext& context, const std::vector<Waiter>& waiters) const;
    RightOfWay::Motion motionOf(VehicleId vehicle) const;
    void reportStall(ReviewContext& context, const Track& track);
    void watchForStarving(ReviewContext& context, const Track& track, double sinceS);
    void reportRing(ReviewContext& context, const std::vector<VehicleId>& ring, double t);

    RightOfWay m_rightOfWay;
    /// Of stops and ranks, along each edge.
    Table<EdgeId, std::vector<double>> m_stopsOn;
    /// Whether any of those is at the far kerb of a one-way street.
    Table<EdgeId, bool> m_stopsAtFarKerb;
    std::vector<Halt> m_halts;
    /// Each vehicle's position in the list of waiters, during a look.
    std::vector<std::optional<std::size_t>> m_waiterOf;
};

} // namespace kerbside
