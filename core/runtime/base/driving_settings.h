// The groups of settings that travel with a town into the game.
#pragma once

#include "core/runtime/base/side.h"
#include "core/runtime/base/town_clock.h"

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace kerbside {

struct CabSettings {
    double lengthM = 0;
    double widthM = 0;
    double wheelbaseM = 0;
    /// Of the body's centre.
    double turningRadiusM = 0;
    double accelerationMps2 = 0;
    double brakingMps2 = 0;
    double sidewaysMps2 = 0;
    double steeringDegPerS = 0;

    bool operator==(const CabSettings&) const = default;
};

/// The tightest radius that lanes are laid to. The cab keeps a little lock in hand for corrections.
inline double steerableRadiusM(const CabSettings& cab)
{
    return cab.turningRadiusM * 1.05;
}

enum class Idling { Cruise, Ranks };

struct FleetSettings {
    double stepS = 0;
    double requestsPerCabHour = 0;
    double landmarkPercent = 0;
    double boardingS = 0;
    double gapM = 0;
    double headwayS = 0;
    Idling idling = Idling::Cruise;
    std::int64_t buses = 0;
    /// Place ids, names or addresses, with semicolons between them.
    std::string busRoute;
    std::int64_t patrols = 0;
    std::int64_t decisionsPerTick = 0;
    double adviceEveryS = 0;
    /// For the whole town. Where it is set, `requestsPerCabHour` is not read.
    std::optional<double> requestsPerHour;
    /// How busy each hour of the town's day is, against the others. Empty where all are alike.
    std::vector<double> dayProfile;
    /// A passenger whose cab has not come in this time gives up.
    std::optional<double> patienceS;
    TownClock clock;

    bool hasDemand() const { return requestsPerHour.value_or(requestsPerCabHour) > 0; }
    /// The demand at a minute of the day, against its mean over the day.
    double busynessAt(std::int32_t minute) const
    {
        const double sum = std::accumulate(dayProfile.begin(), dayProfile.end(), 0.0);
        return dayProfile.empty() ? 1 : dayProfile.at(static_cast<std::size_t>(minute / 60)) * 24 / sum;
    }

    bool operator==(const FleetSettings&) const = default;
};

/// How a vehicle looks for obstacles, and how far it goes round them.
struct ProbeSettings {
    double radiusM = 0;
    double heightM = 0;
    double swerveM = 0;

    bool operator==(const ProbeSettings&) const = default;
};

/// The settings that a careful vehicle reads.
struct DrivingSettings {
    Side driveOn = Side::Left;
    CabSettings cab;
    FleetSettings fleet;
    ProbeSettings probe;
};

} // namespace kerbside
