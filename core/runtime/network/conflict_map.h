// Where cabs are in each other's way, and so where one may not stand and wait.
#pragma once

#include "core/runtime/network/lane_id.h"

#include <algorithm>
#include <span>

namespace kerbside {

/// A cab whose centre is within this length of one lane could touch one within that length of its rival.
/// Crossings, merges, single tracks, tight bends and turning round all come to this.
struct Conflict {
    float fromM = 0;
    float toM = 0;
    LaneId rival;
    float rivalFromM = 0;
    float rivalToM = 0;
};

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

/// How one lane is shared with the others.
struct LaneSharing {
    /// In order of `fromM`. Each is listed on both of its lanes.
    std::vector<Conflict> conflicts;
    /// In order, and at least `leastWaitingM` apart.
    std::vector<KeepClear> keepClear;
    /// How far along a turn a cab is still in the way of those that take another from the same edge.
    float partsAtM = 0;
    /// The higher goes first.
    int priority = 0;
    /// A single track in a district that has nowhere better to wait.
    bool isTrackToWaitIn = false;
};

class ConflictMap {
public:
    ConflictMap() = default;
    ConflictMap(Table<LaneId, LaneSharing> lanes, std::size_t regions)
        : m_lanes(std::move(lanes)), m_regions(regions)
    {
    }

    std::span<const Conflict> conflictsOn(LaneId lane) const { return m_lanes[lane].conflicts; }
    std::span<const KeepClear> keepClearOn(LaneId lane) const { return m_lanes[lane].keepClear; }
    double partsAtM(LaneId turn) const { return m_lanes[turn].partsAtM; }
    int priorityOf(LaneId lane) const { return m_lanes[lane].priority; }
    bool isTrackToWaitIn(LaneId lane) const { return m_lanes[lane].isTrackToWaitIn; }
    std::size_t regionCount() const { return m_regions; }

    /// No cab there could be in the way of one on another lane.
    bool isOutOfTheWay(LaneId lane, double fromM, double toM) const
    {
        const auto meets = [=](const auto& length) { return length.fromM < toM && length.toM > fromM; };
        return std::ranges::none_of(keepClearOn(lane), meets) &&
               std::ranges::none_of(conflictsOn(lane), meets);
    }

    /// The last length of an edge before `toM` in which a vehicle is out of the way in every lane, by
    /// distances along the kerb-side one. Lanes are changed only in such lengths. It is empty where none has
    /// `leastM`.
    std::pair<double, double> lastClearLength(const Lanes& lanes, EdgeId edge, double toM,
                                              double leastM) const;

private:
    Table<LaneId, LaneSharing> m_lanes;
    std::size_t m_regions = 0;
};

} // namespace kerbside
