// Where on the lanes a no-stopping stretch falls.
#pragma once

#include "core/stops/stops.h"

#include <optional>

namespace kerbside {

/// Nothing where its road has gone. Empty where the road is there but no lane runs beside that kerb.
std::optional<std::vector<KerbRun>> findNoStopping(const Level& level, const Graph& graph,
                                                   const NoStopping& edit, Side driveOn);

NoStopping anchorNoStopping(const Level& level, const Graph& graph, const KerbRun& run, Side driveOn);

} // namespace kerbside
