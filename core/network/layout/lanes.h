// Lays lanes along strips.
#pragma once

#include "core/network/layout/layout.h"
#include "core/project/settings.h"

namespace kerbside {

/// Works out where a strip's lanes lie, and rounds its corners until the inner one can be steered.
/// `radiusM` is the town's `designRadiusM`. A strip too narrow for its road's lanes gets one each way.
void shapeStrip(Strip& strip, const Road& road, const Settings& settings, double radiusM);

/// The waypoints of one lane of a pass, less the distances that the junctions at the strip's two ends take
/// up.
Lane layLane(const Layout& layout, Pass pass, std::size_t number, const std::array<double, 2>& setbacksM,
             const Road& road, const Settings& settings);

/// The rounded centre line, with no more points than drawing it needs.
std::vector<CentrePoint> roundedCentre(const Strip& strip);

} // namespace kerbside
