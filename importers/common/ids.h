// Gives every road, place and obstacle an id of its own, which a project's edits hold on to.
#pragma once

#include "core/level/level.h"

namespace kerbside {

/// The ids come from what the objects are, so they survive the file being reordered or added to.
void generateMissingIds(Level& level);

/// Reports each id that is taken already, and adds "-2", "-3" and so on to it.
void makeIdsUnique(Level& level);

} // namespace kerbside
