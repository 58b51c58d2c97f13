// Where roads meet: at shared nodes, end to end, by landing on a carriageway, or by crossing.
#pragma once

#include "core/base/progress.h"
#include "core/network/layout/segment_index.h"
#include "core/project/settings.h"

#include <vector>

namespace kerbside {

struct RoadSpot {
    RoadId road;
    double alongM = 0;
};

/// Two spots that belong to one joint.
struct Meeting {
    RoadSpot a;
    RoadSpot b;
};

/// Welded ends, landings and crossings. Shared nodes need no search and are not listed.
std::vector<Meeting> findMeetings(const Level& level, const TracedRoads& roads, const SegmentIndex& index,
                                  const RuleSettings& rules, const Progress& progress);

/// The distance between two spots on one road, by the shorter way round where it is closed.
double gapAlongM(const Road& road, const TracedRoad& traced, double aM, double bM);

} // namespace kerbside
