#include "importers/import.h"

#include "core/base/input_error.h"
#include "core/project/setting_list.h"
#include "importers/common/account.h"
#include "importers/common/combine.h"
#include "importers/common/json.h"
#include "importers/level_file/level_file.h"
#include "importers/osm/osm.h"
#include "importers/recognise.h"

namespace kerbside {
namespace {

[[noreturn]] void refuseForeign(const Source& source, const std::string& what)
{
    throw InputError(source.name, "", what + "; Kerbside reads its own level files and OpenStreetMap");
}

Level readJson(const Source& source, const ImportSettings& settings)
{
    const JsonFile file(source);
    if (!isLevelFile(file.root())) {
        refuseForeign(source, "this JSON is not a level");
    }
    return readLevelFile(file.root(), source.name, settings);
}

void noteGuessedEncoding(const Source& source, Level& part)
{
    if (source.guessedEncoding) {
        report(part, Severity::Note, "encoding",
               source.name + " is not Unicode, and was read as Windows-1252",
               "If accents look wrong, save it as UTF-8.");
    }
}

Level importSources(std::vector<Source> sources, const Progress& progress, const ImportSettings& settings)
{
    std::vector<Level> parts;
    std::vector<Source> maps;
    for (Source& source : sources) {
        progress.throwIfCancelled();
        const Format format = recognise(source);
        if (format == Format::OpenStreetMap) {
            maps.push_back(std::move(source));
            continue;
        }
        if (format != Format::Json) {
            refuseForeign(source, "this is not a level in any known format");
        }
        parts.push_back(readJson(source, settings));
        parts.back().source = source.name;
        noteGuessedEncoding(source, parts.back());
    }
    if (!maps.empty()) {
        parts.insert(parts.begin(), osm::readLevel(maps, progress));
    }
    return combine(std::move(parts));
}

} // namespace

Level importLevel(const std::vector<std::string>& paths, const Progress& progress,
                  const ImportSettings& settings)
{
    if (paths.empty()) {
        throw InputError("no level file was given");
    }
    std::vector<Source> sources;
    for (const std::string& path : paths) {
        progress.report("Reading the level", 0);
        sources.push_back(loadSource(path));
    }
    return importSources(std::move(sources), progress, settings);
}

Level importText(std::string text, const std::string& name, const Progress& progress,
                 const ImportSettings& settings)
{
    std::vector<Source> sources;
    sources.push_back(sourceFromBytes(name, std::move(text)));
    return importSources(std::move(sources), progress, settings);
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
