// Every setting as a typed value, grouped by the bake stage that reads it. Keys, units, ranges, defaults
// and help are declared in setting_list.cpp and the *_settings.cpp files beside it.
#pragma once

#include "core/level/road_class.h"
#include "core/project/fare_settings.h"
#include "core/project/import_settings.h"
#include "core/project/run_settings.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace kerbside {

enum class UTurns { WhereNeeded, DeadEnds, Anywhere };

struct RuleSettings {
    Side driveOn = Side::Left;
    UTurns uTurns = UTurns::WhereNeeded;
    double weldM = 0;
    double nearMissM = 0;
    double crossingHeightM = 0;

    bool operator==(const RuleSettings&) const = default;
};

struct ClassSettings {
    double widthM = 0;
    double speedMph = 0;
    CornerSpeeds cornerSpeeds;

    bool operator==(const ClassSettings&) const = default;
};

struct RoadSettings {
    std::array<ClassSettings, allRoadClasses.size()> classes;
    double singleTrackM = 0;
    double waypointSpacingM = 0;
    /// The name of the vehicle type that junctions and corners are laid out for, where they have the room.
    std::string designVehicle;

    const ClassSettings& of(RoadClass roadClass) const
    {
        return classes.at(static_cast<std::size_t>(roadClass));
    }

    bool operator==(const RoadSettings&) const = default;
};

struct RoutingSettings {
    std::int64_t tableEdges = 0;

    bool operator==(const RoutingSettings&) const = default;
};

struct StopSettings {
    double maxWalkM = 0;
    double maxHeightM = 0;
    double kerbGapM = 0;
    bool preferNamedStreet = true;
    bool oneWayEitherSide = false;
    /// A longer walk, and a spot of kerb that serves more doors, get a warning.
    double longWalkM = 0;
    std::int64_t crowdedDoors = 0;

    bool operator==(const StopSettings&) const = default;
};

enum class ExportTarget { Json, Unreal, Godot, GeoJson, Runtime, GodotAddon, UnrealPlugin, Level };

struct ExportSettings {
    ExportTarget target = ExportTarget::Json;
    std::string folder;
    bool onSave = false;
    std::string prefix;
    std::string destinationsFile;
    std::string variablesFile;
    std::int64_t cabs = 0;
    std::int64_t seed = 0;
    bool nextHops = true;
    std::int64_t maxTableCells = 0;
    std::string unrealFolder;
    std::string unrealCab;
    /// Starts the name of each generated GDScript class.
    std::string classPrefix;
    std::string cppNamespace;

    bool operator==(const ExportSettings&) const = default;
};

/// Read by the player's map alone, never by a cab.
struct SatnavSettings {
    bool enabled = false;
    std::array<double, allRoadClasses.size()> weights{};
    double noise = 0;
    std::int64_t seed = 0;

    bool operator==(const SatnavSettings&) const = default;
};

struct SignalSettings {
    double cycleS = 0;
    bool actuated = false;

    bool operator==(const SignalSettings&) const = default;
};

struct VehicleSettings {
    /// Every type but the cab, as `parseVehicleTypes` takes them.
    std::string types;

    bool operator==(const VehicleSettings&) const = default;
};

struct TrafficSettings {
    std::int64_t cars = 0;
    /// Of the cars and of the cabs, as `parseMix` takes them.
    std::string carMix;
    std::string cabMix;

    bool operator==(const TrafficSettings&) const = default;
};

/// Get one from `defaultSettings()` or `resolveSettings()`.
struct Settings {
    ImportSettings importing;
    RuleSettings rules;
    CabSettings cab;
    RoadSettings roads;
    RoutingSettings routing;
    StopSettings stops;
    FareSettings fare;
    FleetSettings fleet;
    ProbeSettings probe;
    DriverSettings driver;
    LogSettings log;
    ReviewSettings review;
    ExportSettings exports;
    SatnavSettings satnav;
    SignalSettings signalPlans;
    VehicleSettings vehicles;
    TrafficSettings traffic;

    DrivingSettings driving() const { return {rules.driveOn, cab, fleet, probe}; }
    bool operator==(const Settings&) const = default;
};

} // namespace kerbside
