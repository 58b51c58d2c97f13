// Fits the game's driver's turn rate and accept radius, by having that driver steer a log's bends again.
#pragma once

#include "core/learning/driven_tracks.h"

namespace kerbside {

struct SteeringFit {
    Estimate turnRateDegPerS;
    Estimate acceptRadiusM;
    /// How far the fitted driver strays from the log in a typical bend, with the log's own noise.
    double errorM = 0;
};

SteeringFit fitSteering(const DrivenTracks& log, const Progress& progress);

} // namespace kerbside
