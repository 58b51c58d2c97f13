// Where a fleet's vehicles stand when they are put on the road.
#pragma once

#include "core/runtime/driving/drivers.h"
#include "core/runtime/town/town.h"

#include <cstdint>
#include <vector>

namespace kerbside::runtime {

/// Spots on the served network, clear of each other, of junctions and of the level's obstacles, in the order
/// in which to fill them. The designer's start positions come first, and no road gets a second vehicle until
/// every road has one. There are fewer than `vehicles` where there is not room.
std::vector<LanePoint> startingSpots(const Town& town, std::size_t vehicles, std::uint64_t seed);

/// The same for vehicles of these types, in their order, each on a road that it may drive. It ends at the
/// first for which there is no room. The last `cars` of them are other traffic, and prefer through roads.
std::vector<Start> startsFor(const Town& town, std::span<const VehicleTypeId> types, std::size_t cars,
                             std::uint64_t seed);

/// Adds the types of a number of vehicles, so that every run from the first is as near the mix as it can be.
void appendMix(std::vector<VehicleTypeId>& types, std::span<const TypeShare> mix, std::size_t vehicles);

/// Why that many spots are too few, as a clause.
std::string describeShortfall(std::size_t spots, std::size_t vehicles);

/// The spots of that kind along one edge, in junctions too.
std::vector<double> spotsAlong(const Town& town, EdgeId edge);

} // namespace kerbside::runtime
