// Turning round in the road: a loop where there is room, a three-point turn where there is not.
#pragma once

#include "core/network/layout/layout.h"
#include "core/project/settings.h"

namespace kerbside {

struct TurnRound {
    TurnKind kind = TurnKind::ThreePoint;
    Lane lane;
    /// How far beyond the mouth the body's centre goes.
    double reachM = 0;
};

/// From the end of a lane to the start of the opposite one, beside it.
TurnRound turnRound(const LaneSpot& from, const LaneSpot& to, const Settings& settings);

} // namespace kerbside
