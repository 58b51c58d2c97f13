// Anything on the map that can be pointed at and inspected.
#pragma once

#include "core/runtime/base/id.h"

#include <variant>

namespace kerbside::editor {

/// Indices into `Level::obstacles` and `Bake::problems`.
using ObstacleId = Id<struct ObstacleTag>;
using ProblemId = Id<struct ProblemTag>;
/// Indices into `Stops::stands` and `Graph::shutRoads`.
using StandId = Id<struct StandTag>;
using ShutRoadId = Id<struct ShutRoadTag>;
/// An index into `Project::buildings`.
using BuildingId = Id<struct BuildingTag>;

/// An index into `Services::lines`.
using BusLineId = Id<struct BusLineTag>;

using Subject = std::variant<std::monostate, PlaceId, StretchId, JunctionId, ObstacleId, ProblemId, VehicleId,
                             StandId, ShutRoadId, BuildingId, BusLineId>;

} // namespace kerbside::editor
