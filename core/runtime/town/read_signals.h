// Reads a town's traffic signals.
#pragma once

#include "core/runtime/town/town_reader.h"

namespace kerbside::runtime {

/// The network needs its turns.
void readSignals(const schema::Town& file, TownReader& reader, LaneNetwork& network);

} // namespace kerbside::runtime
