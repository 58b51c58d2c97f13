// The places where cabs on two lanes could touch, other than by one following the other.
#pragma once

#include "core/conflicts/streets.h"
#include "core/runtime/network/conflict_map.h"

#include <vector>

namespace kerbside {

struct Conflicts {
    /// Each is listed on both of its lanes, in order of `fromM`.
    Table<LaneId, std::vector<Conflict>> on;
    /// How far along a turn a cab is still in the way of those that take another from the same edge.
    Table<LaneId, float> partsAtM;
};

/// The conflicts of an earlier bake with the same settings, and what they were found from.
struct EarlierConflicts {
    Streets streets;
    const ConflictMap& map;
};

/// With `earlier` conflicts, only the lanes near a change are searched.
Conflicts findConflicts(const Streets& streets, const EarlierConflicts* earlier, const Progress& progress);

} // namespace kerbside
