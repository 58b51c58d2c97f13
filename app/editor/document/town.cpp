#include "app/editor/document/town.h"

#include "core/base/text.h"
#include "core/level/names.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <tuple>

namespace kerbside::editor {
namespace {

/// Puts "9 High Street" before "10 High Street", and both before "1 Mill Lane".
std::tuple<std::string, int, std::string> addressOrder(const std::string& key)
{
    int number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number);
    const std::size_t space = key.find(' ');
    return {number > 0 && space != std::string::npos ? key.substr(space + 1) : key, number, key};
}

} // namespace

Gazetteer::Gazetteer(const Level& level)
{
    std::multimap<std::string, Entry> landmarks;
    std::map<std::string, std::vector<RoadId>> streets;
    std::multimap<std::tuple<std::string, int, std::string>, Entry> addresses;
    for (const PlaceId id : level.places.ids()) {
        const Place& place = level.places[id];
        const std::string label = nameKey(placeLabel(place));
        // As written too, so that "Stre" finds a street whose key says "st".
        Entry entry{id, {}, " " + label + " " + asciiLower(place.name + " " + place.address) + " "};
        if (!place.name.empty()) {
            entry.key += nameKey(place.address) + " ";
        }
        if (place.landmark) {
            landmarks.emplace(label, std::move(entry));
        } else {
            addresses.emplace(addressOrder(label), std::move(entry));
        }
    }
    for (const RoadId id : level.roads.ids()) {
        if (!level.roads[id].name.empty()) {
            streets[nameKey(level.roads[id].name)].push_back(id);
        }
    }
    for (auto& [order, entry] : landmarks) {
        m_entries.push_back(std::move(entry));
    }
    for (const auto& [key, roads] : streets) {
        m_entries.push_back({{}, roads, " " + key + " " + asciiLower(level.roads[roads.front()].name) + " "});
    }
    for (auto& [order, entry] : addresses) {
        m_entries.push_back(std::move(entry));
    }
}

std::vector<const Gazetteer::Entry*> Gazetteer::matching(std::string_view text) const
{
    const std::string key = nameKey(text);
    std::vector<std::string> words;
    for (const std::string_view word : splitList(key, ' ')) {
        words.push_back(" " + std::string(word));
    }
    std::vector<const Entry*> found;
    for (const Entry& entry : m_entries) {
        const auto holds = [&entry](const std::string& word) {
            return entry.key.find(word) != std::string::npos;
        };
        if (std::ranges::all_of(words, holds)) {
            found.push_back(&entry);
        }
    }
    const std::string start = " " + key;
    std::ranges::stable_partition(found,
                                  [&start](const Entry* entry) { return entry->key.starts_with(start); });
    return found;
}

Box boundsOf(const std::vector<CentrePoint>& line)
{
    Box bounds;
    double widestM = 0;
    for (const CentrePoint& point : line) {
        bounds.include(point.pos.xy());
        widestM = std::max(widestM, point.widthM);
    }
    return bounds.grown(widestM / 2);
}

TownPtr bakeTown(const std::shared_ptr<const Level>& level, const Project& project, const Town* previous,
                 const Progress& progress)
{
    auto town = previous != nullptr ? std::make_shared<Town>(*previous) : std::make_shared<Town>();
    town->bake = bake(level, project, previous != nullptr ? previous->bake.get() : nullptr, progress);
    town->project = project;
    if (previous == nullptr || previous->bake->level != town->bake->level) {
        town->gazetteer = std::make_shared<Gazetteer>(town->level());
    }
    if (previous == nullptr || previous->bake->graph != town->bake->graph) {
        town->bounds = levelBounds(town->level());
        std::vector<Box> boxes;
        for (const Stretch& stretch : town->graph().stretches) {
            boxes.push_back(boundsOf(stretch.centre));
            town->bounds.include(boxes.back().low);
            town->bounds.include(boxes.back().high);
        }
        town->stretches = BoxIndex(boxes);
    }
    return town;
}

} // namespace kerbside::editor
