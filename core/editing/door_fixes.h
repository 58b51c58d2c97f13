// The fixes for problems with doors and their stops.
#pragma once

#include "core/editing/fixes.h"

namespace kerbside {

/// None where the far kerb of a one-way street would not help this door.
std::vector<Fix> farKerbFixes(const Bake& bake, PlaceId door);
Fix eitherSideEverywhere();
std::vector<Fix> unservedFixes(const Bake& bake, PlaceId door);
std::vector<Fix> duplicateFixes(const Bake& bake, PlaceId door);

} // namespace kerbside
