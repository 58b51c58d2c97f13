// The baked town as `graph.json`.
#pragma once

#include "core/bake.h"

#include <string>

namespace kerbside {

/// Sixteen hex digits that change whenever an edge's or a turn's index could come to mean something else.
std::string graphHash(const Graph& graph);

/// In the level's own frame and unit.
std::string graphJson(const Bake& bake);

} // namespace kerbside
