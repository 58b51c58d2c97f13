// Finds the origin, rotation and scale at which a log's tracks lie along a town's lanes.
#pragma once

#include "core/base/progress.h"
#include "core/geometry/frame.h"
#include "core/learning/lane_fit.h"

#include <string>

namespace kerbside {

struct Alignment {
    enum class Outcome {
        Found,
        /// The tracks fit best as they are.
        NotNeeded,
        NoFit,
        /// They fit in more than one way, as on a straight road or a regular grid.
        Ambiguous,
    };

    Outcome outcome = Outcome::NoFit;
    LaneFit fit;
};

/// One change serves every vehicle and every moment, and most of the driving must then be on its lanes. So
/// whatever a vehicle does wrong is still there afterwards. A difference in height of under `leastRiseM` is
/// not worth a change by itself.
Alignment findAlignment(const Graph& graph, const LaneFinder& finder, const LoggedTracks& tracks,
                        double leastRiseM, const Progress& progress = {});

/// "scaled by 2, turned 30° anticlockwise and moved by (5, 0, 1) m. Then 98% of…", with no full stop.
std::string alignmentInWords(const LaneFit& fit, Frame frame);

} // namespace kerbside
