// Lays lanes along strips.
#pragma once

#include "core/network/layout/layout.h"
#include "core/project/settings.h"

namespace kerbside {

/// Works out where a strip's lanes lie, and rounds its corners until the inner one can be steered.
void shapeStrip(Strip& strip, const Road& road, const Settings& settings);

/// The waypoints of a pass, less the distances that the junctions at the strip's two ends take up.
Lane layLane(const Layout& layout, Pass pass, const std::array<double, 2>& setbacksM, const Road& road,
             const Settings& settings);

/// The rounded centre line, with no more points than drawing it needs.
std::vector<CentrePoint> roundedCentre(const Strip& strip);

} // namespace kerbside
