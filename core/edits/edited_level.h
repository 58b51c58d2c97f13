// The level as the designer wants it: a copy of the source with the road and place edits made.
#pragma once

#include "core/project/edits.h"

#include <memory>

namespace kerbside {

/// Gives `source` itself where no edit changes it. Edits that find no object are added to its problems.
std::shared_ptr<const Level> editedLevel(const std::shared_ptr<const Level>& source, const Edits& edits);

} // namespace kerbside
