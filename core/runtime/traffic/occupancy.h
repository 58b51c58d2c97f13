// Which cabs are on each lane, have just left it, or are about to come on to it.
#pragma once

#include "core/runtime/network/conflict_map.h"
#include "core/runtime/traffic/cab.h"

#include <algorithm>
#include <span>
#include <vector>

namespace kerbside::runtime {

/// Distances are on that cab's own odometer.
struct Presence {
    VehicleId cab;
    LaneId lane;
    double fromM = 0;
    double toM = 0;
    /// Past the lane's end, where it is out of the way of whoever follows, whichever turn they take.
    double goneM = 0;
    /// The cab is changing out of this lane, and is clear of it at `goneM`.
    bool isLeaving = false;

    void persist(Archive& archive) { archive(cab, lane, fromM, toM, goneM, isLeaving); }
};

class Occupancy {
public:
    Occupancy(std::size_t lanes, const ConflictMap& map, double spacingM, Pool& pool);

    /// Makes room for one more cab.
    void addSlot() { m_ofCab.add({.presences = PoolList<Presence>(m_pool)}); }
    /// Takes the cab off every lane, until its next `update`.
    void clear(VehicleId id);

    /// Lists the cab on every lane of its course up to an odometer reading.
    void update(VehicleId id, const Cab& cab, double lookToM)
    {
        const Listing& listing = m_ofCab[id];
        if (listing.revision != cab.revision || listing.goneM < cab.course.odometerM() ||
            listing.toM < std::min(lookToM, cab.course.endM())) {
            relist(id, cab, lookToM);
        }
    }

    /// For a cab that has begun to change lane. It stays listed on the lane that starts at `fromM` until the
    /// odometer reading `goneM`.
    void leaveLane(VehicleId id, double fromM, double goneM);

    std::span<const Presence> on(LaneId lane) const { return m_onLane[lane]; }
    void prefetchListOf(LaneId lane) const { prefetch(&m_onLane[lane]); }
    /// It has more than one presence. Most lanes have not, and this says so without reading their lists.
    bool isShared(LaneId lane) const { return m_shared[lane] != 0; }
    /// None of its lanes is shared.
    bool isAlone(VehicleId cab) const { return m_ofCab[cab].onSharedLanes == 0; }
    /// In the order of its course.
    std::span<const Presence> of(VehicleId cab) const { return m_ofCab[cab].presences; }

    void persist(Archive& archive);

private:
    struct Listing {
        PoolList<Presence> presences;
        std::uint64_t revision = 0;
        /// The first one's `goneM` and the last one's `toM`, between which the list needs no change.
        double goneM = 0;
        double toM = 0;
        std::size_t onSharedLanes = 0;

        void persist(Archive& archive) { archive(presences, revision, goneM, toM, onSharedLanes); }
    };

    void relist(VehicleId id, const Cab& cab, double lookToM);
    void list(const Presence& presence);
    void unlist(const Presence& presence);

    const ConflictMap& m_map;
    double m_spacingM;
    Pool& m_pool;
    Table<LaneId, PoolList<Presence>> m_onLane;
    Table<LaneId, std::uint8_t> m_shared;
    Table<VehicleId, Listing> m_ofCab;
};

} // namespace kerbside::runtime
