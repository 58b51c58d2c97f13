// Leave to go through a junction, a single track or any other passage.
#pragma once

#include "core/traffic/road_user.h"

namespace kerbside {

/// Whether a cab may take a passage now. `cab` may be a copy with another course, to try that course out.
Answer askFor(const TrafficState& traffic, VehicleId id, const Cab& cab, const Passage& passage);

/// Gives the cab its passage on the terms of its answer, and finds its next.
void grantPassage(TrafficState& traffic, VehicleId id);

} // namespace kerbside
