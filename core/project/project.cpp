#include "core/project/project.h"

#include "core/base/input_error.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

namespace kerbside {

Settings resolveSettings(const Level& level, const Project& project)
{
    Settings settings = defaultSettings();
    if (level.inferredSide && !project.fromFormat1) {
        settings.rules.driveOn = *level.inferredSide;
    }
    for (const auto& [key, value] : level.settings) {
        try {
            applySetting(settings, key, value);
        } catch (const InputError& error) {
            throw InputError(level.source, "settings", error.what());
        }
    }
    for (const auto& [key, value] : project.settings) {
        applySetting(settings, key, value);
    }
    // A circle any smaller would need the front wheels to turn more than 67 degrees.
    constexpr double leastRadiusPerWheelbase = 0.65;
    if (settings.cab.turningRadiusM < leastRadiusPerWheelbase * settings.cab.wheelbaseM) {
        throw InputError(fmt::format("cab.turningRadiusM must be at least {:.2f} for a cab.wheelbaseM of {}",
                                     leastRadiusPerWheelbase * settings.cab.wheelbaseM,
                                     settings.cab.wheelbaseM));
    }
    return settings;
}

} // namespace kerbside
