// The town that a run was made in, as a run file keeps it: all that it takes to draw and review the run.
#pragma once

#include "core/bake.h"

#include <string>
#include <string_view>

namespace kerbside {

std::string packTown(const Bake& bake);

/// Gives the level, the graph and the stops exactly as they were. It has no edits, problems, routes or
/// journeys, and its kerbs cannot be searched. Throws Damaged.
std::shared_ptr<const Bake> unpackTown(std::string_view blob, const Settings& settings,
                                       const std::string& source);

} // namespace kerbside
