// The fixes for problems with roads.
#pragma once

#include "core/editing/fixes.h"

namespace kerbside {

/// Those that mend what `Problem::cause` names, for a trap, an island or a door on one.
std::vector<Fix> causeFixes(const Bake& bake, const Problem& problem);
/// Those for a trap or an island, whatever its cause.
std::vector<Fix> cutOffFixes(const Bake& bake, const Problem& problem);
Fix roundaboutFix(const Bake& bake, const Problem& problem);

} // namespace kerbside
