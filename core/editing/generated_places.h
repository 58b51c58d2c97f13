// Doors for a level that has none, so that its roads can be worked.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// Adds a numbered door about every 40 m beside the served streets, or further apart where that would make
/// over 500. Says how many it added.
std::size_t generatePlaces(Project& project, const Bake& bake);

} // namespace kerbside
