// What the designer has decided about a level: the only thing that is saved and undone.
#pragma once

#include "core/level/level.h"
#include "core/project/settings.h"

namespace kerbside {

struct Project {
    /// These override the level's own.
    SettingValues settings;

    bool operator==(const Project&) const = default;
};

/// The defaults, then the level's settings, then the project's. Throws InputError for a bad key or value.
Settings resolveSettings(const Level& level, const Project& project);

} // namespace kerbside
