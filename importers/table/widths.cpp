#include "importers/table/table.h"

#include "core/base/input_error.h"
#include "core/level/names.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/table/cells.h"
#include "importers/table/unread.h"

#include <fmt/core.h>

#include <map>

namespace kerbside::table {
namespace {

struct Entry {
    double widthM = 0;
    std::string name;
    bool used = false;
};

/// A mesh may be named in full, as StaticMesh'/Game/Roads/SM_Road.SM_Road'. Row names have lost their spaces.
std::string keyOf(std::string_view name)
{
    if (name.find("/Game/") != std::string_view::npos) {
        name = name.substr(name.find_last_of("./") + 1);
    }
    std::string key = nameKey(name);
    std::erase(key, ' ');
    return key;
}

std::map<std::string, Entry> readEntries(const Sheet& sheet, Space space, const Progress& progress,
                                         Level& account)
{
    const Cells cells(sheet, progress);
    std::map<std::string, Entry> entries;
    for (const Row& row : sheet.rows) {
        progress.throwIfCancelled();
        std::string name;
        for (const Role role : {Role::Road, Role::Surface, Role::Name, Role::Id, Role::RowName}) {
            name = name.empty() ? cells.text(row, role) : name;
        }
        if (keyOf(name).empty() || cells.text(row, Role::Width).empty()) {
            skip(account, "row", "it lacks a name or a width", row.place);
            continue;
        }
        const auto widthM = parseLength(cells.measure(row, *cells.column(Role::Width)), space.toMetres(1.0));
        if (!widthM || *widthM < limits::narrowestM || *widthM > limits::widthM) {
            cells.fail(
                row, Role::Width,
                fmt::format("{} is not a width from {} to {} m when read in units of {:g} m; put its unit in "
                            "the heading, as in \"width (m)\"",
                            excerpt(cells.text(row, Role::Width)), limits::narrowestM, limits::widthM,
                            space.toMetres(1.0)));
        }
        if (entries.try_emplace(keyOf(name), Entry{*widthM, name}).first->second.widthM != *widthM) {
            cells.fail(row, Role::Width, fmt::format("an earlier row gives {} another width", excerpt(name)));
        }
    }
    return entries;
}

} // namespace

Level applyWidths(const Sheet& sheet, const ImportSettings& settings, std::vector<Level>& parts,
                  const Progress& progress)
{
    Level account;
    account.source = sheet.file;
    TagPatterns none;
    std::map<std::string, Entry> entries = readEntries(
        sheet, Space(frameFor(sheet, {settings, parts, none}), settings.unitM), progress, account);
    noteUnread(
        sheet, "widths",
        [](const Column& column) {
            return column.role == Role::RowName ||
                   isOneOf(column.key, {"width", "road", "surface", "name", "id"});
        },
        account);
    for (Level& part : parts) {
        for (Road& road : part.roads) {
            progress.throwIfCancelled();
            std::string unspaced = road.name;
            std::erase(unspaced, ' ');
            std::optional<double> widthM;
            for (const std::string& name : {road.id, road.name, unspaced, road.surface}) {
                if (const auto entry = entries.find(keyOf(name)); entry != entries.end()) {
                    entry->second.used = true;
                    widthM = widthM.value_or(entry->second.widthM);
                }
            }
            if (widthM) {
                setWidth(road, *widthM);
            }
        }
    }
    for (const auto& [key, entry] : entries) {
        if (!entry.used) {
            skip(account, "width", "no road has this id, name or surface", entry.name);
        }
    }
    return account;
}

} // namespace kerbside::table
