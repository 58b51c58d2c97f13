// The careful drivers' traffic: who must slow, who must wait, and who may go.
#pragma once

#include "core/runtime/jams/detours.h"

namespace kerbside::runtime {

class Traffic {
public:
    /// No cab is on the road until it has entered.
    Traffic(const Town& town, Pool& pool, Cabs& cabs);

    /// For a cab that is new in its slot of `cabs`, or in a new slot at the end.
    void enter(VehicleId id);
    void leave(VehicleId id);
    std::span<const VehicleId> onRoad() const { return m_state.onRoad; }
    /// A vehicle of any type could be put down there without being in anyone's way.
    bool hasRoomAt(LanePoint spot) const;

    /// Catches up with the host's obstacles and closed roads. It comes first in a step, since it may cut
    /// courses short.
    void lookAtTheWorld();
    /// Chooses the drivers who take stock in this step.
    void chooseGlances();
    /// For a cab whose plans have changed.
    void alert(VehicleId id) { m_state.alert(id); }
    /// Visits each cab whose driver glances in this step, or has been alerted since that was chosen.
    template <class Visit>
    void forEachAttentive(const Visit& visit) const
    {
        for (const VehicleId id : m_state.onRoad) {
            if (const Attention attention = m_state.attention[id];
                attention.isGlancing || attention.isAlert) {
                visit(id);
            }
        }
    }
    /// Lists every cab on the lanes that it will soon drive.
    void showAll();
    /// Sets each attentive cab's `trafficMps`, and grants passages, from where they all are now.
    void sense();
    /// Sets the cab's `holdM`. It may have been sent somewhere since `sense`.
    void hold(VehicleId id);

    HostObstacles& obstacles() { return m_state.obstacles; }
    Closures& closures() { return m_state.closures; }
    const Closures& closures() const { return m_state.closures; }
    const Signals& lights() const { return m_state.lights; }
    /// The side to which the cab wants to change lane soon, if any.
    std::optional<Side> wantedSide(VehicleId id) const;
    double now() const { return m_state.now; }
    /// Cabs that have given up the goal that they were sent to. The caller sends them again, and empties the
    /// list.
    PoolList<VehicleId>& lost() { return m_state.lost; }
    bool canBeSent(VehicleId id) const
    {
        return !m_state.cabs[id].backingAtM && !m_state.users[id].isTrapped;
    }

    /// Its way is fixed up to here, since others count on it.
    double committedToM(VehicleId id) const;
    bool needsLongerCourse(VehicleId id) const;
    bool keepsAnotherWaiting(VehicleId id) const;

    void persist(Archive& archive);

private:
    void readCourse(VehicleId id);
    /// Catches up with any change in its plans, and forgets those that it need no longer wait for.
    void reconsider(VehicleId id, const Cab& cab, RoadUser& user);
    /// Lists the cab on the lanes that it will soon drive.
    void lookAhead(VehicleId id, const Cab& cab, RoadUser& user);
    void askWhenNear(VehicleId id, const Cab& cab, RoadUser& user);
    void mindLanes(VehicleId id, const Cab& cab, RoadUser& user);
    void clearRings();
    void seekDetour(VehicleId id, const Cab& cab, RoadUser& user);
    void glance(VehicleId id);
    void prefetchAfter(VehicleId id) const;

    TrafficState m_state;
    Detours m_detours;
    PoolList<Precedent> m_precedents;
    std::uint64_t m_steps = 0;
    double m_checksJamsAt = 0;
    double m_checksBlockagesAt = 0;
    std::uint64_t m_closuresSeen = 0;
};

} // namespace kerbside::runtime
