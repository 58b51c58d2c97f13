// Where a vehicle goes when nobody has told it.
#pragma once

#include "core/bake.h"
#include "core/base/random.h"

namespace kerbside {

/// On the served network, and no yard, cul-de-sac, single track or access-only road.
bool isThroughRoad(const Bake& bake, EdgeId edge);

/// A random turn that never leaves the served network, and mostly keeps to through roads. It has no turn
/// where there is none to take.
Move chooseMove(StateId state, const Bake& bake, Random& random);

} // namespace kerbside
