#include "importers/import.h"

#include "core/base/input_error.h"
#include "core/project/setting_list.h"
#include "importers/common/account.h"
#include "importers/common/combine.h"
#include "importers/geojson/geojson.h"
#include "importers/godot/godot.h"
#include "importers/level_file/level_file.h"
#include "importers/opendrive/opendrive.h"
#include "importers/osm/osm.h"
#include "importers/recognise.h"
#include "importers/table/table.h"
#include "importers/unreal/t3d.h"

#include <algorithm>
#include <span>

namespace kerbside {
namespace {

[[noreturn]] void refuseForeign(const Source& source, const std::string& what)
{
    throw InputError(source.name, "",
                     what + "; Kerbside reads its own level files, OpenStreetMap, Unreal T3D, Godot scenes, "
                            "OpenDRIVE, GeoJSON, and tables with headings such as x, y and address");
}

/// Maps are read first and tables last, since a table takes its frame and origin from the town it goes with.
class Import {
public:
    Import(const Progress& progress, const ImportSettings& settings, Survey& survey)
        : m_progress(progress), m_settings(settings), m_survey(survey)
    {
    }

    Level run(std::vector<Source> sources)
    {
        const auto rest = std::ranges::stable_partition(
            sources, [](const Source& source) { return recognise(source) == Format::OpenStreetMap; });
        for (const Source& source : std::span(sources.begin(), rest.begin())) {
            m_survey.files[source.name] = {"OpenStreetMap"};
        }
        if (rest.begin() != sources.begin()) {
            m_parts.push_back(osm::readLevel({sources.begin(), rest.begin()}, m_progress));
        }
        for (const Source& source : rest) {
            m_progress.throwIfCancelled();
            read(source);
        }
        readSheets();
        warnOfMixedOrigins();
        Level level = combine(std::move(m_parts));
        for (const Source& source : sources) {
            if (!source.encodingDoubt.empty()) {
                report(level, Severity::Note, "encoding", source.name + " " + source.encodingDoubt,
                       "Set import.encoding to a name such as Windows-1251, or save the file as UTF-8.");
            }
        }
        return level;
    }

private:
    Context context() const { return {m_settings, m_parts, m_survey.ownTags, m_progress}; }

    void read(const Source& source)
    {
        switch (recognise(source)) {
        case Format::Json:
            readJson(source);
            break;
        case Format::Unreal:
            m_survey.files[source.name] = {.format = "Unreal T3D", .takesUnit = true, .takesPaths = true};
            m_parts.push_back(unreal::readLevel(source, context(), m_progress));
            break;
        case Format::Godot:
            m_survey.files[source.name] = {.format = "Godot scene", .takesUnit = true, .takesPaths = true};
            m_parts.push_back(godot::readLevel(source, context(), m_progress));
            break;
        case Format::OpenDrive:
            m_survey.files[source.name] = {"OpenDRIVE"};
            m_parts.push_back(opendrive::readLevel(source, m_progress));
            break;
        case Format::OtherText:
            noteTable(source, table::firstRowOf(source, m_settings.columns));
            keepSheet(table::readDelimited(source, m_settings.columns, m_progress), source,
                      "this is not a level in any known format");
            break;
        default:
            refuseForeign(source, whatItIs(source));
        }
    }

    void readJson(const Source& source)
    {
        const JsonFile file(source, m_progress);
        if (isLevelFile(file.root())) {
            m_survey.files[source.name] = {.format = "Kerbside level", .takesUnit = true};
            m_parts.push_back(readLevelFile(file.root(), source.name, m_settings, m_progress));
        } else if (geojson::isGeoJson(file.root())) {
            m_survey.files[source.name] = {
                .format = "GeoJSON", .takesFrame = true, .takesUnit = true, .takesPaths = true};
            m_parts.push_back(geojson::readLevel(file.root(), source.name, context(), m_progress));
        } else {
            noteTable(source, table::firstRowOf(file.root()));
            keepSheet(table::readJsonRows(file.root(), source.name, m_settings.columns, m_progress), source,
                      "this JSON is not a level");
        }
    }

    void noteTable(const Source& source, const std::vector<Survey::Column>& columns)
    {
        if (!columns.empty()) {
            m_survey.files[source.name] = {
                .format = "Table", .takesFrame = true, .takesUnit = true, .takesPaths = true};
        }
        for (const Survey::Column& column : columns) {
            if (std::ranges::count(m_survey.columns, column.heading, &Survey::Column::heading) == 0) {
                m_survey.columns.push_back(column);
            }
        }
    }

    void keepSheet(std::optional<table::Sheet> sheet, const Source& source, const std::string& otherwise)
    {
        if (!sheet) {
            refuseForeign(source, otherwise);
        }
        if (sheet->rows.empty()) {
            throw InputError(source.name, "", "the table has headings but no rows");
        }
        m_sheets.push_back(std::move(*sheet));
    }

    void readSheets()
    {
        std::ranges::stable_partition(m_sheets, table::holdsRoads);
        for (const table::Sheet& sheet : m_sheets) {
            m_progress.throwIfCancelled();
            m_parts.push_back(table::holdsWidths(sheet)
                                  ? table::applyWidths(sheet, m_settings, m_parts, m_progress)
                                  : table::readLevel(sheet, context()));
        }
    }

    void warnOfMixedOrigins()
    {
        const Level* town = context().town();
        for (Level& part : m_parts) {
            if (town && !town->origin && part.origin) {
                report(part, Severity::Warning, "mixed-origins",
                       part.source + " is in longitude and latitude but " + town->source +
                           " is not, so they may not line up",
                       "Export both in the same coordinates.");
            }
        }
    }

    const Progress& m_progress;
    const ImportSettings& m_settings;
    Survey& m_survey;
    std::vector<Level> m_parts;
    std::vector<table::Sheet> m_sheets;
};

} // namespace

Level importLevel(const std::vector<std::string>& paths, const Progress& progress,
                  const ImportSettings& settings)
{
    Survey survey;
    return importLevel(paths, progress, settings, survey);
}

Level importLevel(const std::vector<std::string>& paths, const Progress& progress,
                  const ImportSettings& settings, Survey& survey)
{
    if (paths.empty()) {
        throw InputError("no level file was given");
    }
    std::vector<Source> sources;
    for (const std::string& path : paths) {
        progress.report("Reading the level", 0);
        sources.push_back(loadSource(path, settings.encoding, progress));
    }
    return Import(progress, settings, survey).run(std::move(sources));
}

Level importText(std::string text, const std::string& name, const Progress& progress,
                 const ImportSettings& settings)
{
    std::vector<Source> sources;
    sources.push_back(sourceFromBytes(name, std::move(text), settings.encoding, progress));
    Survey survey;
    return Import(progress, settings, survey).run(std::move(sources));
}

ImportSettings importSettingsFrom(const SettingValues& values)
{
    Settings settings = defaultSettings();
    for (const auto& [key, value] : values) {
        applySetting(settings, key, value);
    }
    return settings.importing;
}

} // namespace kerbside
