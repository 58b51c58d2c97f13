// Cuts traced roads into strips wherever they meet or end.
#pragma once

#include "core/network/layout/layout.h"
#include "core/network/layout/meetings.h"

namespace kerbside {

/// The strips' corners are not yet rounded, and they have no lane offsets.
Layout cutRoads(const Level& level, const TracedRoads& roads, const std::vector<Meeting>& meetings,
                const RuleSettings& rules);

} // namespace kerbside
