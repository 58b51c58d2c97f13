// Reads and checks a town's tariff.
#pragma once

#include "core/runtime/town/town.h"
#include "core/runtime/town/town_reader.h"

namespace kerbside::runtime {

/// After the places and the vehicle types.
void readFares(const schema::Tariff& from, TownReader& reader, Town& town);

} // namespace kerbside::runtime
