// Keeps routes from cutting through roads that are only for reaching the doors on them.
#pragma once

#include "core/level/level.h"
#include "core/routing/routing.h"

namespace kerbside {

/// A search pays this to leave an access-only road for an ordinary one. A route that starts there pays it
/// whichever way it goes, and one that ends there does not pay, so only through traffic is put off. The toll
/// is never part of a route's travel.
constexpr Cost throughTrafficToll = toCost({std::int64_t{30} * 60 * 1000, 0});

/// With rising ids.
std::vector<RoadId> accessOnlyRoads(const Level& level);

bool leavesAccessOnlyRoad(const std::vector<RoadId>& accessOnly, const Graph& graph, TurnId turn);

/// The whole of the edge that a turn leaves, and the turn.
Cost drivingCost(const Graph& graph, TurnId turn);

/// The part of `Routing::moveCost` that is no travel. `move` is an index into `Moves::all`.
Cost tollOn(const Graph& graph, const Routing& routing, std::size_t move);

} // namespace kerbside
