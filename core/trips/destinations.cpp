#include "core/trips/destinations.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

namespace kerbside {
namespace {

using PlacesByKey = std::map<std::string, std::vector<PlaceId>>;

/// Enough to put a list right in one go, and few enough to read.
constexpr std::size_t mostListed = 10;

PlacesByKey placesByKey(const Level& level)
{
    PlacesByKey places;
    for (const PlaceId id : level.places.ids()) {
        for (const std::string* label : {&level.places[id].name, &level.places[id].address}) {
            std::vector<PlaceId>& found = places[nameKey(*label)];
            if (found.empty() || found.back() != id) {
                found.push_back(id);
            }
        }
    }
    places.erase("");
    return places;
}

std::string suggestionFor(const Level& level, const PlacesByKey& places, const std::string& key)
{
    const PlacesByKey::value_type* nearest = nullptr;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const PlacesByKey::value_type& entry : places) {
        if (const std::size_t edits = editDistance(key, entry.first); edits < fewest) {
            fewest = edits;
            nearest = &entry;
        }
    }
    if (nearest == nullptr) {
        return {};
    }
    const Place& place = level.places[nearest->second.front()];
    return fmt::format("; the nearest is \"{}\"",
                       nameKey(place.name) == nearest->first ? place.name : place.address);
}

std::string faultOf(const Bake& bake, const PlacesByKey& places, const std::string& key)
{
    const auto found = places.find(key);
    if (found == places.end()) {
        return "matches no place" + suggestionFor(*bake.level, places, key) + ".";
    }
    if (found->second.size() == 1) {
        return "has no stop. " + describeVerdict(*bake.stops, found->second.front());
    }
    std::vector<std::string> rivals;
    for (const PlaceId id : std::span(found->second).first(std::min(found->second.size(), mostListed))) {
        const Place& place = bake.level->places[id];
        rivals.push_back(
            fmt::format("{} (id {})", place.address.empty() ? place.name : place.address, place.id));
    }
    return fmt::format("matches {} places: {}. Rename all but one, or list its address.",
                       found->second.size(), joined(rivals, ", "));
}

} // namespace

NameList NameList::parse(std::string file, std::string_view text)
{
    NameList list{.file = std::move(file)};
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        if (const std::string_view name = trimmed(text.substr(0, end)); !name.empty()) {
            list.entries.push_back({std::string(name), line});
        }
        text.remove_prefix(end);
    }
    return list;
}

std::vector<Destination> landmarkDestinations(const Bake& bake)
{
    const Journeys& journeys = *bake.journeys;
    std::vector<std::pair<std::string, PlaceId>> keyed;
    for (const PlaceId id : bake.level->places.ids()) {
        const Place& place = bake.level->places[id];
        const bool chosen = journeys.ofLandmarks ? place.landmark && bake.stops->verdicts[id].stop
                                                 : std::ranges::binary_search(journeys.places, id);
        if (chosen) {
            keyed.emplace_back(nameKey(placeLabel(place)), id);
        }
    }
    std::ranges::sort(keyed);
    std::vector<Destination> destinations;
    destinations.reserve(keyed.size());
    for (const auto& [key, id] : keyed) {
        destinations.push_back({placeLabel(bake.level->places[id]), id});
    }
    return destinations;
}

std::vector<Destination> matchDestinations(const Bake& bake, const NameList& names)
{
    if (names.entries.empty()) {
        throw InputError(names.file, "", "there are no names in it");
    }
    const PlacesByKey places = placesByKey(*bake.level);
    std::vector<Destination> destinations;
    std::vector<std::string> faults;
    std::size_t unlisted = 0;
    for (const auto& [name, line] : names.entries) {
        const std::string key = nameKey(name);
        const auto found = places.find(key);
        if (found != places.end() && found->second.size() == 1 &&
            bake.stops->verdicts[found->second.front()].stop) {
            destinations.push_back({name, found->second.front()});
        } else if (faults.size() < mostListed) {
            faults.push_back(fmt::format("line {}: \"{}\" {}", line, name, faultOf(bake, places, key)));
        } else {
            ++unlisted;
        }
    }
    if (unlisted > 0) {
        faults.push_back(fmt::format("And {} more.", unlisted));
    }
    if (!faults.empty()) {
        throw InputError(names.file, "", joined(faults, " "));
    }
    return destinations;
}

PlaceId nearestStop(const Bake& bake, Vec2 pos, std::optional<double> heightM)
{
    PlaceId nearest;
    double leastM = std::numeric_limits<double>::max();
    for (const PlaceId id : bake.level->places.ids()) {
        if (const std::optional<Stop>& stop = bake.stops->verdicts[id].stop) {
            const double awayM = (stop->pos - atHeight(pos, heightM.value_or(stop->pos.z))).length();
            if (awayM < leastM) {
                leastM = awayM;
                nearest = id;
            }
        }
    }
    return nearest;
}

} // namespace kerbside
