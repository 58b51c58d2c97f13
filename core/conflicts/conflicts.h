// The places where cabs on two lanes could touch, other than by one following the other.
#pragma once

#include "core/conflicts/streets.h"
#include "core/graph/lane_id.h"

#include <vector>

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

struct Conflicts {
    /// Each is listed on both of its lanes, in order of `fromM`.
    Table<LaneId, std::vector<Conflict>> on;
    /// How far along a turn a cab is still in the way of those that take another from the same edge.
    Table<LaneId, float> partsAtM;
};

Conflicts findConflicts(const Streets& streets, const Progress& progress);

} // namespace kerbside
