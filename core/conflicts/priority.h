// Who has right of way.
#pragma once

#include "core/conflicts/streets.h"
#include "core/runtime/network/lane_id.h"

namespace kerbside {

/// Of two cabs, the one on the higher lane goes first. A junction's main road comes first, and its other
/// roads by their rank. Between equal roads, going ahead comes before turning towards the kerb, before
/// turning across the traffic, before turning round. At an all-stop and a mini roundabout all are equal.
int lanePriority(LaneId lane, const Streets& streets);

} // namespace kerbside
