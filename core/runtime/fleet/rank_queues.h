// The idle cabs that wait at ranks, each in its place in a queue.
#pragma once

#include "core/runtime/fleet/decisions.h"

namespace kerbside::runtime {

class RankQueues {
public:
    RankQueues(const Town& town, Jobs& jobs, Drivers& drivers, Decisions& decisions);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle) { m_places.renew(vehicle, {}); }

    bool isAtOrBoundForRank(VehicleId cab) const { return m_places[cab].has_value(); }
    /// Gives an idle cab a place at the nearest rank that has one. The goal is that rank's last bay.
    std::optional<Goal> join(VehicleId cab);
    /// Sends away the queue that a cab is in, if the cab is keeping other traffic waiting.
    void clearIfInTheWay(VehicleId cab);

    /// Forgets the cabs that have been hired, and moves the others up.
    void update(double now);

    void persist(Archive& archive) { archive(m_places, m_movedUpAt); }

private:
    struct Place {
        std::uint32_t rank = 0;
        /// The one that it stands in or is heading for.
        std::uint32_t bay = 0;
    };

    /// How far along the rank's edge a cab is, if it is on that edge and not past its bay.
    std::optional<double> reachedM(VehicleId cab) const;
    void moveUp(VehicleId cab, double alongM);

    const Town& m_town;
    Jobs& m_jobs;
    Drivers& m_drivers;
    Decisions& m_decisions;
    Table<VehicleId, std::optional<Place>> m_places;
    /// Scratch: how many cabs each rank has.
    std::vector<std::size_t> m_taken;
    double m_movedUpAt = 0;
};

} // namespace kerbside::runtime
