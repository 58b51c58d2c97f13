// The read-only half of routing: travel costs, the all-pairs table of a small town, and its summary.
#pragma once

#include "core/base/progress.h"
#include "core/base/travel.h"
#include "core/graph/graph.h"
#include "core/project/settings.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace kerbside {

/// A Travel in one integer, milliseconds above millimetres, so that equally quick routes tie-break on length.
using Cost = std::uint64_t;
constexpr Cost noRoute = std::numeric_limits<Cost>::max();

constexpr Cost toCost(Travel travel)
{
    return (static_cast<Cost>(travel.milliseconds) << 32U) + static_cast<Cost>(travel.millimetres);
}

constexpr Travel toTravel(Cost cost)
{
    return {static_cast<std::int64_t>(cost >> 32U), static_cast<std::int64_t>(cost & 0xffffffffU)};
}

/// From the start of a lane to a distance along it.
Travel travelAlong(const Lane& lane, double alongM);

/// Over ordered pairs of different junctions.
struct RoutingSummary {
    std::int64_t pairs = 0;
    std::int64_t unroutable = 0;
    /// The most edges on any quickest route. Absent without an all-pairs table.
    std::optional<int> longestHops;
};

/// The quickest way from the start of every state's edge to the start of every other's, and back to itself.
struct RouteTable {
    std::size_t states = 0;
    /// Both are indexed by from * states + to.
    std::vector<Cost> cost;
    /// The move, as an index into `Moves::all`, by which the route arrives.
    std::vector<std::uint32_t> lastMove;
};

struct Routing {
    /// For each move: the whole of the edge it leaves, its turn, and any toll for through traffic.
    std::vector<Cost> moveCost;
    /// For each move: the state it leaves.
    std::vector<StateId> moveFrom;
    /// The states of each edge that have a history. Nearly all edges have none.
    Table<EdgeId, std::vector<StateId>> extraStates;
    /// Where each state's edge starts, and the top speed anywhere, which bound the time still to go.
    Table<StateId, Vec2> startOf;
    double topSpeedMps = 0;
    std::optional<RouteTable> table;
    RoutingSummary summary;
};

Routing buildRouting(const Graph& graph, const RoutingSettings& settings, const Progress& progress = {});
/// The same, with routes that do not cut through the `accessOnly` roads, whose ids must rise.
Routing buildRouting(const Graph& graph, const std::vector<RoadId>& accessOnly,
                     const RoutingSettings& settings, const Progress& progress);

} // namespace kerbside
