// The first stage of a bake: from roads to the directed lane graph.
#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/project/settings.h"
#include "core/project/street_edits.h"

namespace kerbside {

/// Where a level's bounds come from. The bake may improve on imported ones, but never on the designer's.
enum class Bounds { Imported, Drawn };

/// An `earlier` graph of much the same roads makes it quicker, and changes nothing. Throws InputError for a
/// level that is over one of the limits in layout/limits.h.
Graph buildGraph(const Level& level, const Settings& settings, const Edits& edits = {},
                 const Progress& progress = {}, const Graph* earlier = nullptr,
                 Bounds bounds = Bounds::Imported, const std::vector<JunctionEdit>& junctions = {});

} // namespace kerbside
