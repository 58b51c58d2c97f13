// The curve that a vehicle steers through a junction, and its waypoints.
#pragma once

#include "core/network/turns/movements.h"
#include "core/network/turns/setbacks.h"

namespace kerbside {

struct TurnShape {
    Curve curve;
    /// How far beyond the roads that it follows the curve swings. Zero for a turn that fits.
    double outsideM = 0;
};

/// Always steerable, however far it has to swing. Not for a movement that turns round on the spot.
TurnShape shapeTurn(const Layout& layout, const Movement& movement, const Setbacks& setbacks,
                    const CabSettings& cab);

/// Waypoints along a shape, with the heights, widths and speeds of the roads that it passes over.
Lane layTurn(const Level& level, const Layout& layout, const Movement& movement, const Setbacks& setbacks,
             const Curve& curve, const Settings& settings);

} // namespace kerbside
