// Leaves out the outer lanes for which a neighbouring road leaves no room.
#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/project/settings.h"

namespace kerbside {

/// A map may draw two roads closer together than their lanes allow. An outer lane that runs along on top of
/// another road's lane is then removed from `extraLanes`, and a `narrow-lanes` note is given. No turn may
/// have been laid yet. It changes nothing else in the graph.
std::vector<Problem> dropCrowdedLanes(const Level& level, const Settings& settings, const Progress& progress,
                                      Graph& graph);

} // namespace kerbside
