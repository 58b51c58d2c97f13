// What a review found, as the commands print it.
#pragma once

#include "core/format/json_writer.h"
#include "core/review/review.h"

namespace kerbside::cli {

/// The lane error, the incidents and the figures of each vehicle and edge, into an object that is open.
void writeFindings(JsonWriter& json, const Bake& bake, const Review& review);

/// The members `waitS`, `ridesGivenUp` and `rides`.
void writeRides(JsonWriter& json, const Bake& bake, const Table<RideId, Ride>& rides,
                const VehicleNames& names);

void printRides(const Bake& bake, const Table<RideId, Ride>& rides);
void printFindings(const Bake& bake, const Review& review);

} // namespace kerbside::cli
