#include "core/stops/addresses.h"

#include "core/base/parallel.h"
#include "core/level/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// Two shops with their own names may share an address, and so may a shop and the building that it is in.
bool mayShareAddress(const Place& one, const Place& other)
{
    constexpr double oneBuildingM = 30;
    if (one.name.empty() != other.name.empty()) {
        return planDistance(one.pos, other.pos) < oneBuildingM;
    }
    return nameKey(one.name) != nameKey(other.name);
}

std::vector<Problem> findDuplicates(const Level& level, const KeyIndex<PlaceId>& addresses)
{
    std::vector<Problem> problems;
    for (const PlaceId id : level.places.ids()) {
        const PlaceId first = addresses.find(addresses[id]);
        const Place& place = level.places[id];
        const Place& other = level.places[first];
        if (first == id || addresses[id] == Key().with(std::string_view()) || mayShareAddress(place, other)) {
            continue;
        }
        problems.push_back({.code = "duplicate-address",
                            .pos = place.pos,
                            .message = fmt::format("{} is the address of two doors, {:.0f} m apart.",
                                                   place.address, planDistance(place.pos, other.pos)),
                            .fix = "Renumber one of them.",
                            .place = id,
                            .causeAt = {{place.pos, other.pos}}});
    }
    return problems;
}

} // namespace

Addresses readAddresses(const Level& level, const StreetNames* names, const Progress& progress)
{
    Table<PlaceId, Street> streets(level.places.size());
    Table<PlaceId, Key> doors(streets.size());
    Table<PlaceId, Key> addresses(streets.size());
    parallelFor<PlaceId>(streets.size(), progress, [&](PlaceId id) {
        const Place& place = level.places[id];
        streets[id] = names != nullptr ? names->streetOf(place) : Street();
        doors[id] = Key().with(place.pos, streets[id]);
        addresses[id] = Key().with(nameKey(place.address));
    });
    return {std::move(streets), KeyIndex(std::move(doors)),
            findDuplicates(level, KeyIndex(std::move(addresses)))};
}

bool haveTheSameAddresses(const Level& one, const Level& other)
{
    return &one == &other || std::ranges::equal(one.places, other.places, [](const Place& a, const Place& b) {
        return a.pos == b.pos && a.address == b.address && a.street == b.street && a.name == b.name;
    });
}

} // namespace kerbside
