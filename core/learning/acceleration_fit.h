// Fits the game's driver's acceleration to the bursts in which a log's vehicles gather speed.
#pragma once

#include "core/learning/driven_tracks.h"

namespace kerbside {

/// Traffic and bends hold some bursts back, each by its own amount. The rest share one slope, which this
/// finds.
Estimate fitAcceleration(const DrivenTracks& log);

} // namespace kerbside
