// Moves edits up or down onto the roads of a map, whose heights Kerbside invents and once invented
// differently.
#pragma once

#include "core/project/edits.h"

namespace kerbside {

/// The same edits, with each position that was on a road at the height that the road has now. Only the roads
/// of a geographic level that join by node are looked at.
Edits atMapHeights(const Level& level, Edits edits);

} // namespace kerbside
