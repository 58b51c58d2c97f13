// Short distances along the lanes, from one spot to another.
#pragma once

#include "core/graph/graph.h"

#include <optional>

namespace kerbside {

/// None where the one edge does not lead straight to the other.
TurnId turnBetween(const Graph& graph, EdgeId from, EdgeId to);

/// The shortest way forwards, or nothing where that is over `mostM` or many junctions away. A negative
/// `alongM` lies in the turn before the edge. Between spots on one edge the result may be negative.
std::optional<double> laneDistanceM(const Graph& graph, LanePoint from, LanePoint to, double mostM);

} // namespace kerbside
