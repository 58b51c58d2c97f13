// Cuts traced roads into strips wherever they meet or end.
#pragma once

#include "core/graph/layout/layout.h"
#include "core/graph/layout/meetings.h"

namespace kerbside {

/// The strips' corners are not yet rounded, and they have no lane offsets.
Layout cutRoads(const Level& level, const TracedRoads& roads, const std::vector<Meeting>& meetings,
                const RuleSettings& rules);

} // namespace kerbside
