// The time of day in a town, which may run faster than the fleet's own time.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>

namespace kerbside {

constexpr std::int32_t minutesInDay = 24 * 60;

struct TownClock {
    /// The seconds since midnight that it showed when the fleet's time was zero.
    double startS = 12 * 3600;
    /// Seconds of the town's day to each second of the fleet's time.
    double rate = 1;

    /// Since the last midnight.
    double secondsAt(double fleetS) const
    {
        constexpr double dayS = 60.0 * minutesInDay;
        // Without this, a clock that is set to a whole minute could read the minute before.
        constexpr double roundingS = 1e-5;
        const double seconds = std::fmod(startS + rate * fleetS + roundingS, dayS);
        return seconds < 0 ? std::fmod(seconds + dayS, dayS) : seconds;
    }
    std::int32_t minuteAt(double fleetS) const { return static_cast<std::int32_t>(secondsAt(fleetS) / 60); }
    bool operator==(const TownClock&) const = default;
};

/// "07:30", from the minutes since midnight.
inline std::string timeOfDayText(std::int32_t minute)
{
    const auto twoDigits = [](std::int32_t value) { return std::to_string(100 + value).substr(1); };
    return twoDigits(minute / 60) + ":" + twoDigits(minute % 60);
}

} // namespace kerbside
