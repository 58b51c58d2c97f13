// How a careful driver works the wheel and the pedals to keep a cab on its line.
#pragma once

#include "core/fleet/cab.h"

namespace kerbside {

/// Sets the cab's controls for a step, within the speed that its traffic allows.
void steerCarefully(Cab& cab, const CabSettings& settings, double seconds);

/// Moves it through the step. In a long one the controls are corrected on the way.
void moveCarefully(Cab& cab, const CabSettings& settings, double seconds);

} // namespace kerbside
