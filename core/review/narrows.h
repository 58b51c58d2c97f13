// The single tracks and runs of junctions that vehicles must take turns in, however long those are.
#pragma once

#include "core/bake.h"
#include "core/review/track.h"
#include "core/runtime/network/conflict_map.h"

namespace kerbside {

class Narrows {
public:
    explicit Narrows(const Bake& bake) : m_lanes(*bake.graph), m_map(conflictsOf(bake)) {}

    /// Those that a vehicle is in, left no further back than `behindM`, or reaches within `aheadM`.
    std::vector<RegionId> around(const Track& track, double behindM, double aheadM) const;

private:
    void gather(LaneId lane, double fromM, double toM, std::vector<RegionId>& regions) const;
    void gatherAhead(LaneId lane, double fromM, double toM, std::vector<RegionId>& regions) const;

    Lanes m_lanes;
    std::shared_ptr<const ConflictMap> m_map;
};

} // namespace kerbside
