// Follows OpenDRIVE's lane links, and counts its lanes from the kerb.
#pragma once

#include "importers/opendrive/links.h"

namespace kerbside::opendrive {

/// The id of the lane that a lane leads into, once it has run the whole length of a street to one end. Zero
/// where the links break off.
double laneBeyond(const Street& street, double laneId, End exit);

/// The lanes that a transfer joins, each counted from 0 at the kerb. Lanes that cabs do not drive are left
/// out.
std::vector<LanePair> lanesFromKerb(const Network& network, const Transfer& transfer,
                                    const Progress& progress);

} // namespace kerbside::opendrive
