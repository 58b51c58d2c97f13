#include "core/export/export.h"

#include "core/base/input_error.h"
#include "core/editing/generated_places.h"
#include "core/export/game_json.h"
#include "core/export/generated_code.h"
#include "core/export/geojson.h"
#include "core/export/json_parts.h"
#include "core/export/level_json.h"
#include "core/export/name_stems.h"
#include "core/export/spreadsheets.h"
#include "core/export/templates.h"
#include "core/export/unreal_tables.h"
#include "core/project/setting_list.h"
#include "core/town/town_file.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

void writeUnrealPlan(JsonWriter& json, const ExportSettings& settings, const std::vector<DataTable>& tables)
{
    json.key("unreal").beginObject().key("prefix").text(settings.prefix);
    json.key("folder").text(settings.unrealFolder).key("cab").text(settings.unrealCab);
    json.key("tables").beginArray();
    for (const DataTable& table : tables) {
        if (!table.rows.empty()) {
            json.text(settings.prefix + table.name);
        }
    }
    json.end().end();
}

std::string manifestJson(const GameData& data, const ExportFiles& files, const std::vector<DataTable>& tables)
{
    const Settings& settings = data.bake.settings;
    JsonWriter json(data.frame);
    beginExportFile(json, "kerbside-export", data);
    json.key("target").text(settingWithKey("export.target")->read(settings));
    json.key("credit").text(data.bake.level->credit);
    writeTariff(json.key("tariff"), settings.fare.tariff);
    if (!tables.empty()) {
        writeUnrealPlan(json, settings.exports, tables);
    }
    json.key("files").beginArray();
    for (const ExportFile& file : files) {
        json.text(file.name);
    }
    return json.end().end().finish();
}

void addUnrealFiles(const std::vector<DataTable>& tables, const std::string& prefix, ExportFiles& files)
{
    for (const DataTable& table : tables) {
        // Unreal refuses to import a table with no rows.
        if (!table.rows.empty()) {
            files.push_back({prefix + table.name + ".csv", dataTableCsv(table, prefix)});
            files.push_back({prefix + table.name + ".json", dataTableJson(table, prefix)});
        }
    }
    files.push_back({"KerbsideRows.h", rowStructsHeader(tables, prefix)});
    files.push_back({"kerbside_import.py", std::string(unrealScript)});
}

void addJsonFiles(const GameData& data, ExportFiles& files)
{
    files.push_back({"graph.json", gameGraphJson(data)});
    if (data.edgeHops || data.junctionHops) {
        files.push_back({"next_hops.json", nextHopsJson(data)});
    }
}

/// Godot imports a CSV file as translations, one for each column, unless a file beside it says otherwise.
void keepCsvFilesFromGodot(ExportFiles& files)
{
    for (std::size_t i = 0, count = files.size(); i < count; ++i) {
        if (files[i].name.ends_with(".csv")) {
            files.push_back({files[i].name + ".import", "[remap]\n\nimporter=\"keep\"\n"});
        }
    }
}

Export withManifest(GameData& data, ExportFiles files, const std::vector<DataTable>& tables)
{
    const ManifestPlace manifest = manifestPlaceFor(data.bake.settings.exports.target);
    files.push_back({std::string(manifest.path), manifestJson(data, files, tables)});
    return {data.graphHash, manifest, std::move(files), std::move(data.warnings)};
}

/// A fleet works a level that has no addresses between generated ones, in a game as in the editor.
Bake townToWork(const Bake& town, Project project, const Progress& progress)
{
    if (town.addressCount() > 0 || generatePlaces(project, town) == 0) {
        return town;
    }
    Bake withPlaces = *bake(town.source, project, &town, progress);
    withPlaces.settings.exports = town.settings.exports;
    return withPlaces;
}

/// A warning for each platform that the Godot add-on has no library for. Other kits are only source files.
std::vector<std::string> missingLibraries(const ExportFiles& kit)
{
    const auto has = [&kit](std::string_view ending) {
        return std::ranges::any_of(kit, [ending](const auto& file) { return file.name.ends_with(ending); });
    };
    std::vector<std::string> warnings;
    for (const auto& [platform, ending] : {std::pair("Linux", ".so"), {"Windows", ".dll"}}) {
        if (has(".gdextension") && !has(ending)) {
            warnings.push_back(fmt::format(
                "This build of Kerbside has no add-on library for {0}, so the game will not run on {0}.",
                platform));
        }
    }
    return warnings;
}

Export kitExport(const Bake& given, const Project& project, ExportInputs inputs, const Progress& progress)
{
    const Bake town = townToWork(given, project, progress);
    GameData data = basicGameData(town, inputs.destinations);
    if (town.addressCount() != given.addressCount()) {
        data.warnings.push_back(
            fmt::format("The level has no addresses, so rides run between {} generated along its streets.",
                        town.addressCount()));
    }
    if (const std::string driver = settingWithKey("driver.profile")->read(town.settings);
        driver != "careful") {
        data.warnings.push_back(fmt::format(
            "driver.profile is {}, but the runtime always drives with the careful driver.", driver));
    }
    ExportFiles files = std::move(inputs.kit);
    std::ranges::move(missingLibraries(files), std::back_inserter(data.warnings));
    files.push_back({std::string(townFileName), townFile(town, data.destinations, progress)});
    return withManifest(data, std::move(files), {});
}

Export levelExport(const Bake& bake, const Project& project)
{
    GameData data = basicGameData(bake, std::nullopt);
    data.warnings = lostInLevelFile(bake, project);
    return withManifest(data, {{"town.level.json", levelJson(bake, project)}}, {});
}

Export dataExport(const Bake& bake, const ExportInputs& inputs, const Progress& progress)
{
    const ExportSettings& settings = bake.settings.exports;
    progress.report("Routing", 0);
    GameData data = gatherGameData(bake, inputs.destinations, progress);
    progress.report("Writing", 0.5);
    std::vector<DataTable> tables;
    ExportFiles files;
    switch (settings.target) {
    case ExportTarget::Json:
        addJsonFiles(data, files);
        files.push_back({"kerbside_town.h", cppTown(data)});
        break;
    case ExportTarget::Unreal:
        tables = unrealTables(data);
        addUnrealFiles(tables, settings.prefix, files);
        files.push_back({"kerbside_town.h", cppTown(data)});
        break;
    case ExportTarget::Godot:
        addJsonFiles(data, files);
        files.push_back({"kerbside_data.gd", gdscriptData(data)});
        files.push_back({"kerbside_follower.gd", gdscriptFollower(data)});
        files.push_back({"kerbside_town.gd", gdscriptTown(data)});
        break;
    case ExportTarget::GeoJson:
        files.push_back({"town.geojson", townGeoJson(data)});
        if (!bake.level->origin) {
            data.warnings.emplace_back(
                "The level is not from a map, so it is placed at longitude 0, latitude 0.");
        }
        break;
    case ExportTarget::Runtime:
    case ExportTarget::GodotAddon:
    case ExportTarget::UnrealPlugin:
    case ExportTarget::Level:
        break;
    }
    warnOfLargeCode(files, data.warnings);
    if (inputs.variables) {
        for (std::string& warning :
             checkNameStems(unrealFieldStems(data), settings.prefix, *inputs.variables)) {
            data.warnings.push_back(std::move(warning));
        }
    }
    if (settings.target != ExportTarget::GeoJson) {
        files.push_back({"expected_quotes.csv", journeysCsv(bake, data.expectedQuotes)});
    }
    if (data.satnav) {
        files.push_back({"satnav.json", satnavJson(data)});
    }
    files.push_back({"journeys.csv", journeysCsv(bake, bake.journeys->all)});
    files.push_back({"stops.csv", stopsCsv(data)});
    if (settings.target == ExportTarget::Godot) {
        keepCsvFilesFromGodot(files);
    }
    return withManifest(data, std::move(files), tables);
}

} // namespace

Export makeExport(const Bake& bake, const Project& project, ExportInputs inputs, const Progress& progress)
{
    if (bake.graph->edges.empty()) {
        throw InputError("the town has no roads yet, so there is nothing to export");
    }
    if (bake.settings.exports.target == ExportTarget::Level) {
        return levelExport(bake, project);
    }
    return hasKit(bake.settings.exports.target) ? kitExport(bake, project, std::move(inputs), progress)
                                                : dataExport(bake, inputs, progress);
}

} // namespace kerbside
