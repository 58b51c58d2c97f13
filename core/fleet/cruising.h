// Where a cab with no job goes.
#pragma once

#include "core/bake.h"
#include "core/base/random.h"
#include "core/fleet/cab.h"

namespace kerbside {

/// Adds random turns on the served network until the cab has more course ahead than it needs to stop in.
void keepCruising(Cab& cab, const Bake& bake, Random& random);

} // namespace kerbside
