// Says which of the game's driver's seven faults a log shows, and which it has had no chance to show.
#pragma once

#include "core/learning/calibration.h"
#include "core/learning/driven_tracks.h"

namespace kerbside {

/// `incidents` are those of the same samples, in time order.
std::vector<DriverFinding> findFaults(const DrivenTracks& log, std::span<const Incident> incidents);

} // namespace kerbside
