#include "core/project/setting_list.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/project/reserved_words.h"
#include "core/project/setting_groups.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

using namespace setting;

Specs importSettings()
{
    return {
        choice<ImportFrame>(
            {"import.frame", "auto",
             "The axes of a table or a GeoJSON file. With auto they come from the file, or from "
             "the level that it is opened with."},
            {"auto", "degrees", "metres", "unreal", "godot", "unity"}, FIELD(importing.frame)),
        number({"import.unitM", "0", "The length of one unit in the level's files. 0 keeps the frame's own."},
               "m", {0, 1000}, FIELD(importing.unitM)),
        choice<ImportPaths>(
            {"import.paths", "centrelines",
             "Whether each spline is the middle of a road, or a single one-way lane that joins "
             "others only at its ends."},
            {"centrelines", "lanes"}, FIELD(importing.paths)),
        mapping({"import.tags", "",
                 "Turns a studio's tags into Kerbside's, such as Street_*=Road:$1; Door_*=Address:$1."},
                FIELD(importing.tags)),
        mapping({"import.columns", "",
                 "Says what a table's columns hold, such as East=x; North=y; Door=address."},
                FIELD(importing.columns)),
        longText(
            {"import.encoding", "",
             "The encoding of level files and logs that are not plainly Unicode, such as Windows-1251 or "
             "Shift_JIS. When it is empty, they are read as Windows-1252."},
            FIELD(importing.encoding)),
    };
}

Specs ruleSettings()
{
    return {
        choice<Side>({"rules.driveOn", "left", "The side of the road that traffic keeps to."},
                     {"left", "right"}, FIELD(rules.driveOn)),
        choice<UTurns>({"rules.uTurns", "needed",
                        "Where cabs turn round: at dead ends and where two-way road could not otherwise be "
                        "reached, at dead ends only, or at any junction."},
                       {"needed", "dead-ends", "anywhere"}, FIELD(rules.uTurns)),
        number({"rules.weldM", "1", "Road ends this close together are one junction."}, "m", {0, 20},
               FIELD(rules.weldM)),
        number({"rules.nearMissM", "5", "A loose end this close to another road is reported."}, "m", {0, 50},
               FIELD(rules.nearMissM)),
        number({"rules.crossingHeightM", "2", "Roads that meet within this height join; above it they pass."},
               "m", {0, 20}, FIELD(rules.crossingHeightM)),
    };
}

Specs cabSettings()
{
    return {
        number({"cab.lengthM", "4.5", "The cab's length."}, "m", {1, 20}, FIELD(cab.lengthM)),
        number({"cab.widthM", "1.8", "The cab's width."}, "m", {0.5, 4}, FIELD(cab.widthM)),
        number({"cab.wheelbaseM", "2.7", "The distance between its axles."}, "m", {0.5, 12},
               FIELD(cab.wheelbaseM)),
        number({"cab.turningRadiusM", "4.5", "The tightest circle that the centre of its body can drive."},
               "m", {1, 30}, FIELD(cab.turningRadiusM)),
        number({"cab.accelerationMps2", "2", "How hard it speeds up."}, "m/s²", {0.1, 15},
               FIELD(cab.accelerationMps2)),
        number({"cab.brakingMps2", "3.5", "How hard it can brake."}, "m/s²", {0.5, 15},
               FIELD(cab.brakingMps2)),
        number({"cab.sidewaysMps2", "2.5", "How hard it corners."}, "m/s²", {0.5, 15},
               FIELD(cab.sidewaysMps2)),
        number({"cab.steeringDegPerS", "70", "How fast its front wheels turn."}, "degrees/s", {10, 720},
               FIELD(cab.steeringDegPerS)),
    };
}

Specs roadSettings()
{
    struct Defaults {
        RoadClass roadClass;
        const char* widthM;
        const char* speedMph;
        const char* cornerSpeeds;
    };
    const char* const townBends = "10:8mph, 25:15mph, 60:25mph";
    const std::vector<Defaults> classes{
        {RoadClass::Motorway, "7.3", "70", townBends},
        {RoadClass::Main, "7.3", "30", townBends},
        {RoadClass::Residential, "5.6", "20", townBends},
        {RoadClass::Lane, "5", "25", "10:8mph, 250:12mph, 350:16mph, 500:20mph"},
        {RoadClass::Service, "4.5", "10", townBends},
    };
    Specs specs{
        number({"roads.singleTrackM", "4.2", "A two-way road narrower than this is driven on its centre."},
               "m", {0, 20}, FIELD(roads.singleTrackM)),
        number({"roads.waypointSpacingM", "3", "The spacing of waypoints, which are closer in tight bends."},
               "m", {1, 10}, FIELD(roads.waypointSpacingM)),
        longText({"roads.designVehicle", "cab",
                  "The vehicle type that junctions and corners are laid out for, where they have the room."},
                 FIELD(roads.designVehicle)),
    };
    for (const Defaults& defaults : classes) {
        const std::string_view name = roadClassName(defaults.roadClass);
        const auto index = static_cast<std::size_t>(defaults.roadClass);
        const auto about = [name](std::string_view key, const char* value, std::string_view what) {
            return About{fmt::format("roads.{}.{}", name, key), value,
                         fmt::format("The {} of a road of class {} that states none.", what, name)};
        };
        specs.push_back(number(
            about("widthM", defaults.widthM, "width"), "m",
            {1, 60}, [index](Settings & all) -> auto& { return all.roads.classes.at(index).widthM; }));
        specs.push_back(number(
            about("speedMph", defaults.speedMph, "posted speed"), "mph",
            {1, 200}, [index](Settings & all) -> auto& { return all.roads.classes.at(index).speedMph; }));
        specs.push_back(cornerTable(
            about("cornerSpeeds", defaults.cornerSpeeds, "speed caps by corner radius"),
            [index](Settings & all) -> auto& { return all.roads.classes.at(index).cornerSpeeds; }));
    }
    return specs;
}

Specs stopSettings()
{
    return {
        integer(
            {"routing.tableEdges", "1500",
             "A town of up to this many edges gets an all-pairs table; a larger one is searched on demand."},
            "edges", {0, 5000}, FIELD(routing.tableEdges)),
        number({"stops.maxWalkM", "100", "How far a door may be from its kerb, in a straight line."}, "m",
               {1, 1000}, FIELD(stops.maxWalkM)),
        number({"stops.maxHeightM", "2.5", "How far above or below its door a stop may be."}, "m", {0, 1000},
               FIELD(stops.maxHeightM)),
        number({"stops.kerbGapM", "0.1", "The gap between a parked cab and the kerb."}, "m", {0, 2},
               FIELD(stops.kerbGapM)),
        flag({"stops.preferNamedStreet", "true", "Prefer the street that an address names to a nearer one."},
             FIELD(stops.preferNamedStreet)),
        flag({"stops.oneWayEitherSide", "false", "Let a cab pull over to either kerb of a one-way street."},
             FIELD(stops.oneWayEitherSide)),
        number({"stops.longWalkM", "150",
                "A walk that goes round something and is longer than this gets a warning."},
               "m", {1, 10000}, FIELD(stops.longWalkM)),
        integer({"stops.crowdedDoors", "30",
                 "A cab's length of kerb that serves more doors than this gets a warning."},
                "doors", {1, 100000}, FIELD(stops.crowdedDoors)),
    };
}

Specs exportSettings()
{
    constexpr Range seeds{0, 4'294'967'295};
    Specs specs{
        choice<ExportTarget>(
            {"export.target", "json", "The format of the last export."},
            {"json", "unreal", "godot", "geojson", "runtime", "godot-addon", "unreal-plugin", "level"},
            FIELD(exports.target)),
        longText({"export.folder", "", "The folder of the last export."}, FIELD(exports.folder)),
        flag({"export.onSave", "false", "Repeat the last export whenever the project is saved."},
             FIELD(exports.onSave)),
        identifier({"export.prefix", "Ks", "Starts the name of every Unreal field and row struct."},
                   FIELD(exports.prefix)),
        codeName({"export.classPrefix", "Kerbside", "Starts the name of each generated GDScript class."},
                 "GDScript", gdscriptReservedWords, FIELD(exports.classPrefix)),
        codeName({"export.cppNamespace", "kerbside_town", "The namespace of the generated C++."}, "C++",
                 cppReservedWords, FIELD(exports.cppNamespace)),
        longText({"export.destinations", "", "A file of the game's destination names, one a line."},
                 FIELD(exports.destinationsFile)),
        longText({"export.variables", "", "A file of the game's variable names, one a line."},
                 FIELD(exports.variablesFile)),
        integer({"export.cabs", "10", "How many start positions are exported."}, "cabs", {0, 10'000},
                FIELD(exports.cabs)),
        integer({"export.seed", "1", "Chooses the start positions."}, "seed", seeds, FIELD(exports.seed)),
        flag({"export.nextHops", "true", "Write the next-hop routing tables."}, FIELD(exports.nextHops)),
        integer({"export.maxTableCells", "4000000", "The largest next-hop table that is written."}, "cells",
                {1, 100'000'000}, FIELD(exports.maxTableCells)),
        longText({"export.unrealFolder", "/Game/Kerbside",
                  "The content folder that the Unreal script puts its tables in."},
                 FIELD(exports.unrealFolder)),
        longText({"export.unrealCab", "",
                  "The cab Blueprint that the Unreal script places; target points if empty."},
                 FIELD(exports.unrealCab)),
        flag({"satnav.enabled", "false", "Export a second graph for the player's own map."},
             FIELD(satnav.enabled)),
        number({"satnav.noise", "0.3", "How far chance may raise or lower the satnav's cost of a street."},
               "share", {0, 0.95}, FIELD(satnav.noise)),
        integer({"satnav.seed", "1", "Chooses the satnav's quirks."}, "seed", seeds, FIELD(satnav.seed)),
    };
    const std::array<const char*, allRoadClasses.size()> weights{"0.6", "0.8", "1", "1.2", "2"};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const std::string_view name = roadClassName(allRoadClasses.at(i));
        specs.push_back(number(
            {fmt::format("satnav.{}.weight", name), weights.at(i),
             fmt::format("The satnav's cost of a metre of road of class {}.", name)},
            "factor", {0.01, 100}, [i](Settings & all) -> auto& { return all.satnav.weights.at(i); }));
    }
    return specs;
}

} // namespace

const std::vector<SettingSpec>& allSettings()
{
    static const Specs all = [] {
        Specs specs;
        for (const Specs& group :
             {importSettings(), ruleSettings(), cabSettings(), roadSettings(), stopSettings(), fareSettings(),
              fleetSettings(), trafficSettings(), driverSettings(), reviewSettings(), exportSettings()}) {
            specs.insert(specs.end(), group.begin(), group.end());
        }
        return specs;
    }();
    return all;
}

const SettingSpec* settingWithKey(std::string_view key)
{
    for (const SettingSpec& spec : allSettings()) {
        if (spec.key == key) {
            return &spec;
        }
    }
    return nullptr;
}

const Settings& defaultSettings()
{
    static const Settings defaults = [] {
        Settings settings;
        for (const SettingSpec& spec : allSettings()) {
            applySetting(settings, spec.key, spec.defaultValue);
        }
        return settings;
    }();
    return defaults;
}

void applySetting(Settings& settings, std::string_view key, std::string_view value)
{
    const SettingSpec* spec = settingWithKey(key);
    if (spec == nullptr) {
        const auto nearest =
            std::ranges::min_element(allSettings(), [key](const SettingSpec& a, const SettingSpec& b) {
                return editDistance(key, a.key) < editDistance(key, b.key);
            });
        throw InputError(fmt::format("there is no setting \"{}\"; the nearest is {}", key, nearest->key));
    }
    if (!spec->write(settings, value)) {
        throw InputError(fmt::format("{} cannot be \"{}\": expected {}", key, value, spec->expected));
    }
}

} // namespace kerbside
