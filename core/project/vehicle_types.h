// The town's vehicle types, and the text in which settings hold them.
#pragma once

#include "core/project/settings.h"
#include "core/runtime/base/id.h"

namespace kerbside {

struct VehicleType {
    std::string name;
    CabSettings size;
    /// Zero where it has none.
    double topSpeedMph = 0;
};

using VehicleTypes = Table<VehicleTypeId, VehicleType>;

/// The cab, and then those of `vehicles.types`.
VehicleTypes vehicleTypes(const Settings& settings);
/// None where there is no such type.
VehicleTypeId typeNamed(const VehicleTypes& types, std::string_view name);

/// One of a type's numbers.
struct VehicleMeasure {
    std::string_view key;
    std::string_view label;
    double lowest = 0;
    double highest = 0;
    /// Null for the top speed.
    double CabSettings::*member = nullptr;
};

inline constexpr std::array<VehicleMeasure, 9> vehicleMeasures{{
    {"lengthM", "Length (m)", 1, 20, &CabSettings::lengthM},
    {"widthM", "Width (m)", 0.5, 4, &CabSettings::widthM},
    {"wheelbaseM", "Wheelbase (m)", 0.5, 12, &CabSettings::wheelbaseM},
    {"turningRadiusM", "Turning radius (m)", 1, 30, &CabSettings::turningRadiusM},
    {"accelerationMps2", "Acceleration (m/s²)", 0.1, 15, &CabSettings::accelerationMps2},
    {"brakingMps2", "Braking (m/s²)", 0.5, 15, &CabSettings::brakingMps2},
    {"sidewaysMps2", "Cornering (m/s²)", 0.5, 15, &CabSettings::sidewaysMps2},
    {"steeringDegPerS", "Steering (degrees/s)", 10, 720, &CabSettings::steeringDegPerS},
    {"topSpeedMph", "Top speed (mph)", 1, 200, nullptr},
}};

/// A type as the designer has written it. It takes the cab's value for each measure that it leaves out.
struct WrittenType {
    std::string name;
    std::array<std::optional<double>, vehicleMeasures.size()> values;
};

/// From "van: lengthM=5.4, widthM=2; patrol". A name is lower-case letters, digits and hyphens, and no two
/// are the same. Nothing where the text is not like that.
std::optional<std::vector<WrittenType>> parseVehicleTypes(std::string_view text);
std::string vehicleTypesText(const std::vector<WrittenType>& types);

/// From "van=20, bus=5": names with percentages that add up to 100 at most.
std::optional<std::vector<std::pair<std::string, double>>> parseMix(std::string_view text);

/// The radius that junctions and corners are laid to where they have the room.
double designRadiusM(const Settings& settings);

} // namespace kerbside
