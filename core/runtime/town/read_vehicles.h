// Reads a town's vehicle types, bus routes, ranks and gates.
#pragma once

#include "core/runtime/town/town_reader.h"

namespace kerbside::runtime {

/// The town needs its other settings, its network and its places.
void readVehicles(const schema::Town& file, TownReader& reader, Town& town);

} // namespace kerbside::runtime
