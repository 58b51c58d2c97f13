// The designer's say in stops: pins, disabled stops, ranks and start positions.
#pragma once

#include "core/stops/stops.h"

namespace kerbside {

/// Where a cab parks at an anchor's kerb. Nothing where no lane runs beside that kerb.
std::optional<Stop> stopOn(const Stops& stops, const KerbAnchor& anchor);

/// Gives `chosen` itself where there are no such edits. `source` is the level before it was edited.
std::shared_ptr<const Stops> pinStops(const std::shared_ptr<const Stops>& chosen, const Level& source,
                                      const Edits& edits);

} // namespace kerbside
