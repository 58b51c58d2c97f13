// Where cabs are in each other's way, and so where one may not stand and wait.
#pragma once

#include "core/conflicts/conflicts.h"

#include <span>

namespace kerbside {

/// A junction, or all the junctions and single tracks that have no place to wait between them.
using RegionId = Id<struct RegionTag>;

/// A length of lane that a cab enters only once it is sure to get through.
struct KeepClear {
    double fromM = 0;
    double toM = 0;
    RegionId region;
};

/// A gap between two such lengths is somewhere to wait if it is this long.
constexpr double leastWaitingM = 1;

/// A cab may come to rest this far from where it meant to.
constexpr double stoppingErrorM = 0.1;

class ConflictMap {
public:
    explicit ConflictMap(const Streets& streets, const Progress& progress = {});

    std::span<const Conflict> conflictsOn(LaneId lane) const { return m_conflicts.on[lane]; }
    double partsAtM(LaneId turn) const { return m_conflicts.partsAtM[turn]; }
    /// In order, and at least `leastWaitingM` apart.
    std::span<const KeepClear> keepClearOn(LaneId lane) const { return m_keepClear[lane]; }
    /// A single track in a district that has nowhere better to wait.
    bool isTrackToWaitIn(LaneId lane) const { return m_tracksToWaitIn[lane]; }
    std::size_t regionCount() const { return m_regions; }
    /// No cab there could be in the way of one on another lane.
    bool isOutOfTheWay(LaneId lane, double fromM, double toM) const;
    /// The higher goes first.
    int priorityOf(LaneId lane) const { return m_priorities[lane]; }

private:
    void markKeepClear(const Streets& streets);
    void findRegions(const Lanes& lanes);
    Table<LaneId, bool> tracksToWaitIn(const Streets& streets) const;

    Conflicts m_conflicts;
    Table<LaneId, std::vector<KeepClear>> m_keepClear;
    Table<LaneId, bool> m_tracksToWaitIn;
    Table<LaneId, int> m_priorities;
    std::size_t m_regions = 0;
};

} // namespace kerbside
