// What a designer does where roads meet. Each function changes a project, and takes ids from a bake of the
// same level. Those that can be given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"

namespace kerbside {

/// Joins a loose end to the spot that it misses.
void weld(Project& project, Vec3 end, Vec3 target);
/// For a `near-miss` problem.
void weld(Project& project, const Problem& nearMiss);
/// Whether two roads run through the junction, so that one could be taken out of it.
bool canSeparate(const Bake& bake, JunctionId junction);
void separate(Project& project, const Bake& bake, JunctionId junction);

bool isTurnBetween(const TurnEdit& edit, const Bake& bake, EdgeId from, EdgeId to);

/// For a turn in `Graph::turns` or in `Graph::closedTurns`. Undoing an earlier turn edit removes it.
void setTurnAllowed(Project& project, const Bake& bake, EdgeId from, EdgeId to, bool allowed);

} // namespace kerbside
