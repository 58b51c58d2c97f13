// The careful driver, who works the wheel and the pedals to keep a cab on its line.
#pragma once

#include "core/fleet/cab.h"

namespace kerbside {

/// Steers and moves a cab for one step, within the speed that its traffic allows.
void driveCarefully(Cab& cab, const CabSettings& settings, double seconds);

} // namespace kerbside
