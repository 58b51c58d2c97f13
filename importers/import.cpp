#include "importers/import.h"

#include "core/base/input_error.h"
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
    throw InputError(source.name, "",
                     what + "; Kerbside reads its own level files (*.level.json) and OpenStreetMap");
}

Level readJson(const Source& source)
{
    const JsonFile file(source);
    if (!isLevelFile(file.root())) {
        refuseForeign(source, "this JSON is not a level");
    }
    return readLevelFile(file.root(), source.name);
}

Level readSource(const Source& source, Format format)
{
    if (format != Format::Json) {
        refuseForeign(source, "this is not a level in any known format");
    }
    return readJson(source);
}

} // namespace

Level importLevel(const std::vector<std::string>& paths, const Progress& progress)
{
    if (paths.empty()) {
        throw InputError("no level file was given");
    }
    std::vector<Level> parts;
    std::vector<Source> maps;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        progress.report("Reading the level", static_cast<double>(index) / static_cast<double>(paths.size()));
        Source source = loadSource(paths[index]);
        const Format format = recognise(source);
        if (format == Format::OpenStreetMap) {
            maps.push_back(std::move(source));
        } else {
            parts.push_back(readSource(source, format));
            parts.back().source = source.name;
        }
    }
    if (!maps.empty()) {
        parts.insert(parts.begin(), osm::readLevel(maps, progress));
    }
    return combine(std::move(parts));
}

} // namespace kerbside
