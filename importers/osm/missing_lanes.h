// Gives lanes to the short pieces of a many-laned road whose tags leave them out.
#pragma once

#include "core/level/level.h"

namespace kerbside::osm {

/// A short run of one-way roads with no `lanes` tag, between two main roads that have several, gets the
/// lanes of the narrower of those, where one of them has its name. Otherwise it would be a bottleneck that
/// the real road does not have.
void fillInMissingLanes(Level& level);

} // namespace kerbside::osm
