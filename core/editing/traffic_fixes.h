// The fixes for problems with junction control, bus routes and vehicle types.
#pragma once

#include "core/editing/fixes.h"

namespace kerbside {

/// None for a problem of another kind.
std::vector<Fix> trafficFixes(const Bake& bake, const Problem& problem);

} // namespace kerbside
