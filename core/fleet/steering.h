// How a careful driver works the wheel and the pedals to keep a cab on its line.
#pragma once

#include "core/fleet/cab.h"

namespace kerbside {

/// Drives it through a step, within the speed that its traffic allows. In a long step the controls are
/// corrected on the way. `lock` is its `fullLock`.
void driveCarefully(Cab& cab, const CabSettings& settings, double lock, double seconds);

} // namespace kerbside
