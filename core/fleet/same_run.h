// Which changes between two bakes leave a run as it is, so that it need not be started again.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// The roads are the same, and so is every setting that a vehicle reads.
bool vehiclesDriveTheSame(const Bake& before, const Bake& after);

/// As above, with the same stops to serve and the same interval between samples. The tariff may differ, since
/// a running `Simulation` can be given another.
bool fleetRunsTheSame(const Bake& before, const Bake& after);

} // namespace kerbside
