// A run's samples vehicle by vehicle, as calibration reads them.
#pragma once

#include "core/bake.h"
#include "core/review/evidence.h"
#include "core/runtime/base/run.h"

namespace kerbside {

struct DrivenPoint {
    Sample sample;
    /// From the lane that it believes it is on, and whether that lane is a turn's.
    double errorM = 0;
    TurnId turn;
    /// Along its edge, and so negative in a turn.
    double alongM = 0;
    Vec2 laneForward;
};

/// In time order.
using DrivenTrack = std::vector<DrivenPoint>;

struct DrivenTracks {
    const Bake& bake;
    Evidence evidence;
    Table<VehicleId, DrivenTrack> tracks;
};

/// What a log says of one number.
struct Estimate {
    /// The best fit, which may still be a poor guess.
    double value = 0;
    /// The log rules out values beyond these. Each is absent where it rules out none on that side.
    std::optional<double> least;
    std::optional<double> most;
    /// How many bends or bursts of speed it rests on.
    std::size_t cases = 0;
};

} // namespace kerbside
