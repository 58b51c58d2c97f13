#include "core/project/merge.h"

#include <map>
#include <set>

namespace kerbside {
namespace {

using EditsById = std::map<std::string, Edit>;

EditsById byId(const Edits& edits)
{
    EditsById found;
    for (const Edit& edit : edits) {
        found.emplace(edit.id, edit);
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

} // namespace

Project ProjectMerge::projects(const Project* base, const Project& ours, const Project& theirs)
{
    const auto inBase = [base](auto member) { return base != nullptr ? &(base->*member) : nullptr; };
    Project merged = ours;
    merged.settings = settings(inBase(&Project::settings), ours.settings, theirs.settings);
    merged.edits = edits(inBase(&Project::edits), ours.edits, theirs.edits);
    merged.origin = values(inBase(&Project::origin), ours.origin, theirs.origin, "the map's origin");
    merged.underlay = values(inBase(&Project::underlay), ours.underlay, theirs.underlay, "the underlay");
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

Edits ProjectMerge::edits(const Edits* base, const Edits& ours, const Edits& theirs)
{
    if (base != nullptr && *base == ours) {
        return theirs;
    }
    const EditsById baseById = base != nullptr ? byId(*base) : EditsById();
    const EditsById oursById = byId(ours);
    const EditsById kept =
        mergeByKey(*this, base != nullptr ? &baseById : nullptr, oursById, byId(theirs),
                   [](const std::string&, const std::optional<Edit>& our, const std::optional<Edit>& their) {
                       return their ? describeEdit(*their) : "removal of \"" + describeEdit(*our) + "\"";
                   });

    // Our order stands. An edit that only they have follows the last shared edit that it followed for them.
    std::map<std::string, std::vector<std::string>> followers;
    std::string lastShared;
    for (const Edit& edit : theirs) {
        if (oursById.contains(edit.id)) {
            lastShared = edit.id;
        } else {
            followers[lastShared].push_back(edit.id);
        }
    }
    std::vector<std::string> order = followers[""];
    for (const Edit& edit : ours) {
        order.push_back(edit.id);
        order.insert(order.end(), followers[edit.id].begin(), followers[edit.id].end());
    }
    Edits merged;
    for (const std::string& id : order) {
        if (const auto found = kept.find(id); found != kept.end()) {
            merged.push_back(found->second);
        }
    }
    return merged;
}

} // namespace kerbside
