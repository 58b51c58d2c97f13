// What a path through an OpenDRIVE junction allows, and whether a plain turn can stand for it.
#pragma once

#include "importers/opendrive/network.h"

namespace kerbside::opendrive {

/// Whether a cab can drive the whole road from its start, and from its end.
std::array<bool, 2> drivableFrom(const Street& street, const Progress& progress);

/// False for a road that is long, or that strays from the simple curve between its ends.
bool isPlainTurn(const Street& street);

} // namespace kerbside::opendrive
