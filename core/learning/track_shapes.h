// What can be told of a log's tracks without knowing their origin, rotation or scale.
#pragma once

#include "core/graph/graph.h"

#include <vector>

namespace kerbside {

struct LoggedPoint {
    double t = 0;
    /// Its z is not a number where the log has no heights.
    Vec3 pos;
    /// None where the log names none.
    EdgeId edge;
};

/// One for each vehicle, in time order.
using LoggedTracks = std::vector<std::vector<LoggedPoint>>;

/// A point of a track, with the direction of travel there.
struct TrackProbe {
    Vec3 pos;
    Vec2 forward;
    EdgeId edge;
};

/// Where the straight before a turn and the straight after it would meet.
struct Corner {
    Vec2 pos;
    Vec2 in;
    Vec2 out;
};

struct TrackShapes {
    /// Spread evenly over the distance driven, in no order. Vehicles that stand have no say.
    std::vector<TrackProbe> probes;
    std::vector<Corner> corners;
    /// The scale at which the fastest driving would be a town's.
    double likelyScale = 1;
};

TrackShapes shapesOf(const LoggedTracks& tracks);
/// Those of the turns that are neither slight nor U-turns.
std::vector<Corner> cornersOf(const Graph& graph);

} // namespace kerbside
