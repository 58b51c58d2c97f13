// How a careful driver works the wheel and the pedals to keep a cab on its line.
#pragma once

#include "core/runtime/traffic/cab.h"

namespace kerbside::runtime {

/// Drives each through a step, within the speed that its traffic allows. In a long step the controls are
/// corrected on the way.
void driveCarefully(std::span<Cab> cabs, const Town& town);

} // namespace kerbside::runtime
