// The designer's say in which roads join: welds and separations.
#pragma once

#include "core/network/layout/layout.h"
#include "core/network/layout/meetings.h"
#include "core/project/edits.h"

namespace kerbside {

/// Both add the edits that find nothing to `problems`.
void addWelds(const Level& level, const TracedRoads& roads, const Edits& edits,
              std::vector<Meeting>& meetings, std::vector<Problem>& problems);
void separateJoints(const Edits& edits, Layout& layout, std::vector<Problem>& problems);

} // namespace kerbside
