#include "app/storage/project_text.h"
#include "app/storage/stored_reader.h"
#include "core/base/input_error.h"
#include "core/project/edit_checks.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

#include <set>

namespace kerbside {
namespace {

using stored::Json;
using stored::Reader;

constexpr std::string_view formatName = "kerbside-project";

template <std::size_t... Kinds>
void becomeKind(Edit& edit, std::size_t kind, std::index_sequence<Kinds...> /*all*/)
{
    ((kind == Kinds ? static_cast<void>(edit.what.emplace<Kinds>()) : void()), ...);
}

/// Gives a broken rule its place in the file.
void checkAt(const Reader& place, const auto& check)
{
    try {
        check();
    } catch (const InputError& error) {
        place.fail(error.what());
    }
}

Edit readEdit(Reader& line)
{
    Edit edit;
    std::string kind;
    line.need("id", edit.id).need("edit", kind);
    becomeKind(edit, line.member("edit")->indexAmong(stored::editKinds),
               std::make_index_sequence<stored::editKinds.size()>());
    std::visit([&line](auto& what) { line.read(what); }, edit.what);
    checkAt(line, [&edit] { checkEdit(edit); });
    return edit;
}

/// For a list of things that each have an id.
template <class Item>
void readList(Reader& file, const std::string& key, std::vector<Item>& items, void (*check)(const Item&))
{
    std::set<std::string> ids;
    const std::optional<Reader> list = file.member(key);
    for (Reader& line : list ? list->items() : std::vector<Reader>()) {
        Item& item = items.emplace_back();
        line.read(item);
        checkAt(line, [&] { check(item); });
        line.expect(ids.insert(item.id).second, "an id that nothing else in its list has");
    }
}

/// What format 1 does not have.
void readLists(Reader& file, Project& project)
{
    readList(file, "buildings", project.buildings, checkBuilding);
    readList(file, "junctions", project.junctions, checkJunction);
    readList(file, "busRoutes", project.busRoutes, checkBusRoute);
    readList(file, "zones", project.zones, checkZone);
    readList(file, "fixedFares", project.fixedFares, checkFixedFare);
    file.may("bounds", project.bounds);
    if (!project.bounds.empty()) {
        checkAt(*file.member("bounds"), [&project] { checkOutline(project.bounds); });
    }
}

SettingValues readSettings(Reader& object)
{
    object.expect(object.json().is_object(), "an object");
    SettingValues values;
    Settings trial = defaultSettings();
    for (auto entry = object.json().begin(); entry != object.json().end(); ++entry) {
        const Json& value = entry.value();
        object.member(entry.key())
            ->expect(value.is_primitive() && !value.is_null(), "a number, text, true or false");
        std::string& text = values[entry.key()];
        if (value.is_number()) {
            text = fmt::format("{}", value.get<double>());
        } else {
            text = value.is_string() ? value.get<std::string>() : value.dump();
        }
        checkAt(object, [&] { applySetting(trial, entry.key(), text); });
    }
    return values;
}

std::optional<double> versionOf(const Json& json)
{
    const bool isProject = json.is_object() && json.value("format", Json()) == formatName &&
                           json.value("version", Json()).is_number();
    return isProject ? std::optional(json["version"].get<double>()) : std::nullopt;
}

} // namespace

std::optional<double> projectVersionOf(std::string_view text)
{
    return versionOf(Json::parse(text.begin(), text.end(), nullptr, false));
}

ProjectText readProjectText(std::string_view text, const std::string& name)
{
    const Json json = stored::parsed(text, name);
    Reader file(json, name, "");
    const std::optional<double> version = versionOf(json);
    if (!version || *version < 1) {
        file.fail(
            R"(this is not a Kerbside project: it needs "format": "kerbside-project" and a number as "version")");
    }
    if (*version > projectVersion) {
        file.fail(fmt::format(
            "this project is format version {}, from a newer Kerbside; this one reads up to version {}",
            *version, projectVersion));
    }
    file.member("format");
    file.member("version");

    ProjectText content;
    Project& project = content.project;
    file.need("levels", content.levels).may("origin", project.origin).may("underlay", project.underlay);
    // Format 1 knew nothing of a map's own driving side, so its edits were made for traffic on the left.
    project.fromFormat1 = *version == 1;
    if (*version >= 2) {
        file.may("fromFormat1", project.fromFormat1);
        readLists(file, project);
    } else {
        file.member("levels")->expect(!content.levels.empty(), "at least one level file");
    }
    if (std::optional<Reader> settings = file.member("settings")) {
        project.settings = readSettings(*settings);
    }
    std::set<std::string> ids;
    const std::optional<Reader> edits = file.member("edits");
    for (Reader& line : edits ? edits->items() : std::vector<Reader>()) {
        project.edits.push_back(readEdit(line));
        line.expect(ids.insert(project.edits.back().id).second, "an id that no other edit has");
    }
    file.refuseUnknownKeys();
    return content;
}

} // namespace kerbside
