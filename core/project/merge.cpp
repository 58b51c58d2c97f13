#include "core/project/merge.h"

#include <map>
#include <set>

namespace kerbside {
namespace {

template <class Item>
std::map<std::string, Item> byId(const std::vector<Item>& items)
{
    std::map<std::string, Item> found;
    for (const Item& item : items) {
        found.emplace(item.id, item);
    }
    return found;
}

template <class Value>
std::optional<Value> valueAt(const std::map<std::string, Value>& values, const std::string& key)
{
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

/// `describe` takes a key, our value and their value. At least one of the two values is there.
template <class Value, class Describe>
std::map<std::string, Value> mergeByKey(ProjectMerge& merge, const std::map<std::string, Value>* base,
                                        const std::map<std::string, Value>& ours,
                                        const std::map<std::string, Value>& theirs, const Describe& describe)
{
    std::set<std::string> keys;
    for (const auto* side : {&ours, &theirs}) {
        for (const auto& [key, value] : *side) {
            keys.insert(key);
        }
    }
    std::map<std::string, Value> merged;
    for (const std::string& key : keys) {
        const std::optional<Value> before = base != nullptr ? valueAt(*base, key) : std::nullopt;
        const std::optional<Value> our = valueAt(ours, key);
        const std::optional<Value> their = valueAt(theirs, key);
        const std::string name = describe(key, our, their);
        if (auto value = merge.values(base != nullptr ? &before : nullptr, our, their, name)) {
            merged.emplace(key, std::move(*value));
        }
    }
    return merged;
}

/// For a list of things that each have an id. `describe` gives a few words for one of them.
template <class Item, class Describe>
std::vector<Item> mergeList(ProjectMerge& merge, const std::vector<Item>* base, const std::vector<Item>& ours,
                            const std::vector<Item>& theirs, const Describe& describe)
{
    if (base != nullptr && *base == ours) {
        return theirs;
    }
    const auto baseById = byId(base != nullptr ? *base : std::vector<Item>());
    const auto oursById = byId(ours);
    const auto kept =
        mergeByKey(merge, base != nullptr ? &baseById : nullptr, oursById, byId(theirs),
                   [&](const std::string&, const std::optional<Item>& our, const std::optional<Item>& their) {
                       return their ? describe(*their) : "removal of \"" + describe(*our) + "\"";
                   });

    // Our order stands. An item that only they have follows the last shared item that it followed for them.
    std::map<std::string, std::vector<std::string>> followers;
    std::string lastShared;
    for (const Item& item : theirs) {
        if (oursById.contains(item.id)) {
            lastShared = item.id;
        } else {
            followers[lastShared].push_back(item.id);
        }
    }
    std::vector<std::string> order = followers[""];
    for (const Item& item : ours) {
        order.push_back(item.id);
        order.insert(order.end(), followers[item.id].begin(), followers[item.id].end());
    }
    std::vector<Item> merged;
    for (const std::string& id : order) {
        if (const auto found = kept.find(id); found != kept.end()) {
            merged.push_back(found->second);
        }
    }
    return merged;
}

} // namespace

Project ProjectMerge::projects(const Project* base, const Project& ours, const Project& theirs)
{
    const auto inBase = [base](auto member) { return base != nullptr ? &(base->*member) : nullptr; };
    Project merged = ours;
    merged.settings = settings(inBase(&Project::settings), ours.settings, theirs.settings);
    merged.edits = mergeList(*this, inBase(&Project::edits), ours.edits, theirs.edits, describeEdit);
    merged.origin = values(inBase(&Project::origin), ours.origin, theirs.origin, "the map's origin");
    merged.underlay = values(inBase(&Project::underlay), ours.underlay, theirs.underlay, "the underlay");
    merged.buildings = mergeList(*this, inBase(&Project::buildings), ours.buildings, theirs.buildings,
                                 [](const DrawnBuilding&) { return std::string("A building drawn"); });
    merged.junctions = mergeList(*this, inBase(&Project::junctions), ours.junctions, theirs.junctions,
                                 [](const JunctionEdit& edit) {
                                     return "A junction set to " + std::string(controlName(edit.control));
                                 });
    merged.busRoutes = mergeList(*this, inBase(&Project::busRoutes), ours.busRoutes, theirs.busRoutes,
                                 [](const BusRouteEdit& route) { return "Bus route " + route.name; });
    merged.zones = mergeList(*this, inBase(&Project::zones), ours.zones, theirs.zones,
                             [](const DrawnZone& zone) { return "Fare zone " + zone.name; });
    merged.fixedFares = mergeList(*this, inBase(&Project::fixedFares), ours.fixedFares, theirs.fixedFares,
                                  [](const FixedFareEdit&) { return std::string("A fixed fare"); });
    merged.bounds = values(inBase(&Project::bounds), ours.bounds, theirs.bounds, "the edge of the map");
    // With no base, ours stands: the flag tells which release began a project, and is nobody's change.
    if (base != nullptr && ours.fromFormat1 == base->fromFormat1) {
        merged.fromFormat1 = theirs.fromFormat1;
    }
    return merged;
}

SettingValues ProjectMerge::settings(const SettingValues* base, const SettingValues& ours,
                                     const SettingValues& theirs)
{
    return mergeByKey(
        *this, base, ours, theirs,
        [](const std::string& key, const auto& /*our*/, const std::optional<std::string>& their) {
            return their ? key + " set to " + *their : key + " reset";
        });
}

} // namespace kerbside
