// The level as the designer wants it: a copy of the source with the project's edits made.
#pragma once

#include "core/project/project.h"

#include <memory>

namespace kerbside {

/// With the drawn buildings, and with the drawn edge unless that is empty. Gives `source` itself where there
/// are none.
std::shared_ptr<const Level> withScenery(const std::shared_ptr<const Level>& source,
                                         const std::vector<DrawnBuilding>& buildings,
                                         const std::vector<Vec2>& bounds);

struct EditedLevel {
    /// The source itself where no edit changes it. Edits that find no object are among its problems.
    std::shared_ptr<const Level> level;
    /// Every `DrawnRoad`, in order, with its ends where they now lie.
    Edits drawnRoads;
};

/// With the road and place edits made.
EditedLevel editedLevel(const std::shared_ptr<const Level>& source, const Edits& edits, Side driveOn);

} // namespace kerbside
