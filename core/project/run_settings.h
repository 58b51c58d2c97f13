// The settings of a run: the fleet, who drives it, how a game's log is read, and what a review looks for.
#pragma once

#include "core/project/import_settings.h"
#include "core/runtime/base/driving_settings.h"

#include <cstdint>
#include <string>

namespace kerbside {

enum class DriverProfile { Careful, Waypoint, Naive };

/// Whether the game's driver has one fix. `Auto` leaves it to the profile.
enum class DriverFix { Auto, On, Off };
enum class AdvanceFix { Auto, On, Off, Ungated };

struct DriverSettings {
    DriverProfile profile = DriverProfile::Careful;
    double turnRateDegPerS = 0;
    double accelerationMps2 = 0;
    double acceptRadiusM = 0;
    double gateM = 0;
    double snapRadiusM = 0;
    DriverFix startEdge = DriverFix::Auto;
    DriverFix rerouteAtJunction = DriverFix::Auto;
    AdvanceFix advance = AdvanceFix::Auto;
    DriverFix snapRadius = DriverFix::Auto;
    DriverFix groundOnRoute = DriverFix::Auto;
    DriverFix groundIgnoresVehicles = DriverFix::Auto;
    DriverFix probeClear = DriverFix::Auto;

    bool operator==(const DriverSettings&) const = default;
};

enum class LogTimeUnit { Seconds, Milliseconds };
enum class LogSpeedUnit { MetresPerSecond, UnitsPerSecond, Kph, Mph };
enum class LogYawUnit { Degrees, Radians, Compass };

enum class LogAlign { Off, Auto };

struct LogSettings {
    /// Rules that read "from=to", with semicolons between them.
    std::string columns;
    ImportFrame frame = ImportFrame::Auto;
    /// Zero means the frame's own unit.
    double unitM = 0;
    LogTimeUnit timeUnit = LogTimeUnit::Seconds;
    LogSpeedUnit speedUnit = LogSpeedUnit::MetresPerSecond;
    LogYawUnit yawUnit = LogYawUnit::Degrees;
    /// What comes before a row on a line of an engine's own log.
    std::string marker;
    LogAlign align = LogAlign::Off;

    bool operator==(const LogSettings&) const = default;
};

struct ReviewSettings {
    double traceEveryS = 0;
    double offLaneM = 0;
    double offLaneS = 0;
    double orbitTurns = 0;
    double skipM = 0;
    double stallS = 0;
    double deadlockS = 0;
    double herdPercent = 0;
    double heightM = 0;
    double pitchDeg = 0;
    double sidewaysDeg = 0;
    double sidewaysS = 0;
    double overlapM = 0;
    double wrongWayS = 0;
    double speedingPercent = 0;
    double speedingS = 0;
    double starvedS = 0;
    double collisionM = 0;
    double harshBrakingMps2 = 0;
    double lurchMps2 = 0;
    double bumpMps2 = 0;

    bool operator==(const ReviewSettings&) const = default;
};

} // namespace kerbside
