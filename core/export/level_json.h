// The town with its edits made, as a level file.
#pragma once

#include "core/bake.h"

#include <string>
#include <vector>

namespace kerbside {

/// In the level's own frame, with the level's and the project's settings.
std::string levelJson(const Bake& bake, const Project& project);

/// A sentence for each kind of thing in the town that a level file cannot hold.
std::vector<std::string> lostInLevelFile(const Bake& bake, const Project& project);

} // namespace kerbside
