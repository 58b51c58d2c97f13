#include "importers/osm/places.h"

#include "core/base/parallel.h"
#include "importers/common/account.h"
#include "importers/common/words.h"
#include "importers/osm/buildings.h"
#include "importers/osm/interpolation.h"
#include "importers/osm/place_tags.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace kerbside::osm {
namespace {

using StreetOfHouse = std::map<std::pair<char, ObjectId>, std::string_view>;

/// A node, a way or a multipolygon that has an address or is a landmark.
struct House {
    char type = 'n';
    ObjectId id = 0;
    const Tags* tags = nullptr;
    /// One for each of its numbers.
    std::vector<Place> places;
    std::optional<Vec2> door;
    /// An entrance that repeats the building's address, and so is not another place.
    std::optional<ObjectId> ownEntrance;
};

/// The streets that relations and address ranges give to their members.
StreetOfHouse relatedStreets(const Data& data)
{
    StreetOfHouse streets;
    for (const Relation& relation : data.relations) {
        if (!isOneOf(relation.tags["type"], {"associatedStreet", "street"})) {
            continue;
        }
        std::string_view name = relation.tags["name"];
        for (const Member& member : relation.members) {
            const Way* way =
                member.type == 'w' && member.role == "street" ? withId(data.ways, member.id) : nullptr;
            name = name.empty() && way ? way->tags["name"] : name;
        }
        for (const Member& member : relation.members) {
            if (member.role != "street") {
                streets.emplace(std::pair(member.type, member.id), name);
            }
        }
    }
    for (const Way& way : data.ways) {
        if (isAddressRange(way.tags) && way.tags.has("addr:street")) {
            for (const ObjectId node : way.nodes) {
                streets.emplace(std::pair('n', node), way.tags["addr:street"]);
            }
        }
    }
    return streets;
}

std::vector<Place> placesOf(char type, ObjectId id, const Tags& tags, const StreetOfHouse& streets)
{
    if (tags.empty()) {
        return {};
    }
    const auto street = streets.find({type, id});
    return placesFromTags(tags, street == streets.end() ? std::string_view() : street->second);
}

/// Buildings come before nodes, since a building may take a node as its entrance.
std::vector<House> findHouses(const Data& data, const StreetOfHouse& streets, const Progress& progress)
{
    std::vector<House> houses;
    const auto addAll = [&](char type, const auto& objects) {
        std::vector<std::vector<Place>> places(objects.size());
        parallelFor<std::size_t>(objects.size(), progress, [&](std::size_t i) {
            places[i] = placesOf(type, objects[i].id, objects[i].tags, streets);
        });
        for (std::size_t i = 0; i < objects.size(); ++i) {
            if (!places[i].empty()) {
                houses.push_back({type, objects[i].id, &objects[i].tags, std::move(places[i])});
            }
        }
    };
    addAll('w', data.ways);
    addAll('r', data.relations);
    addAll('n', data.taggedNodes);
    return houses;
}

class Locator {
public:
    Locator(const Map& map, const StreetOfHouse& streets, const Level& level, const Progress& progress)
        : m_map(map), m_streets(streets), m_doors(level.roads), m_buildings(map, progress)
    {
    }

    void locate(House& house) const
    {
        const Data& data = m_map.data;
        if (house.type == 'n') {
            locatePoint(house);
        } else if (house.type == 'w') {
            locateBuilding(house, outlineOf({withId(data.ways, house.id)}, m_map));
        } else {
            locateBuilding(house, outlineOf(waysOf(*withId(data.relations, house.id), data, false), m_map));
        }
    }

private:
    /// A point with several numbers stands for a row of doors, and stays where it is.
    void locatePoint(House& house) const
    {
        house.door = m_map.position(house.id);
        if (!house.door || house.places.size() > 1) {
            return;
        }
        if (const std::optional<Vec2> entrance = m_buildings.entranceFor(*house.door, *house.tags)) {
            // An entrance that leads away from the street in the address is somebody else's.
            const std::string& street = house.places.front().street;
            if (m_doors.distanceToStreetM(*entrance, street) <=
                m_doors.distanceToStreetM(*house.door, street)) {
                house.door = entrance;
            }
        }
    }

    void locateBuilding(House& house, const Outline& outline) const
    {
        const Place& place = house.places.front();
        int bestRank = 0;
        for (const auto& [node, pos] : outline.entrances) {
            if (const int rank = entranceRank(node->tags, *house.tags); rank > bestRank) {
                bestRank = rank;
                house.door = pos;
                const std::vector<Place> own = placesOf('n', node->id, node->tags, m_streets);
                const bool repeats = own.size() == house.places.size() && !own.front().landmark &&
                                     own.front().address == place.address;
                house.ownEntrance = repeats ? std::optional(node->id) : std::nullopt;
            }
        }
        if (!house.door && !outline.walls.empty()) {
            house.door = m_doors.door(outline.walls, place.street);
        }
        house.door = house.door ? house.door : m_map.centre(house.type, house.id);
        house.door = house.door ? house.door : outline.corner;
    }

    const Map& m_map;
    const StreetOfHouse& m_streets;
    DoorFinder m_doors;
    EnteredBuildings m_buildings;
};

} // namespace

void addPlaces(const Map& map, Level& level, const Progress& progress)
{
    const StreetOfHouse streets = relatedStreets(map.data);
    std::vector<House> houses = findHouses(map.data, streets, progress);
    if (!houses.empty()) {
        const Locator locator(map, streets, level, progress);
        parallelFor<std::size_t>(houses.size(), progress, [&](std::size_t i) { locator.locate(houses[i]); });
    }
    level.places.reserve(houses.size());
    std::set<ObjectId> ownEntrances;
    for (House& house : houses) {
        const std::string id = objectName(house.type, house.id);
        if (house.ownEntrance) {
            ownEntrances.insert(*house.ownEntrance);
        }
        if (!house.door) {
            skip(level, "place",
                 house.type == 'n' ? "it has no valid position near the roads"
                                   : "its outline is not in the file",
                 id);
        } else if (house.type == 'n' && ownEntrances.contains(house.id)) {
            skip(level, "entrance", "it repeats its building's address, and is that building's door", id);
        } else {
            for (std::size_t index = 0; index < house.places.size(); ++index) {
                Place& place = house.places[index];
                place.id = index == 0 ? id : fmt::format("{}/{}", id, index + 1);
                place.pos = atHeight(*house.door, 0);
                level.places.add(std::move(place));
            }
        }
    }
    addInterpolatedDoors(map, level, progress);
}

} // namespace kerbside::osm
