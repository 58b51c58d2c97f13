#include "importers/osm/places.h"

#include "core/base/parallel.h"
#include "importers/common/account.h"
#include "importers/common/doors.h"
#include "importers/common/words.h"
#include "importers/osm/place_tags.h"

#include <map>
#include <set>

namespace kerbside::osm {
namespace {

using StreetOfHouse = std::map<std::pair<char, ObjectId>, std::string_view>;

/// A place that is drawn as one way or, for a multipolygon, several.
struct Building {
    Place place;
    std::vector<const Way*> outline;
    bool located = false;
    /// An entrance that repeats the building's address, and so is not another place.
    std::optional<ObjectId> ownEntrance;
};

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
    return streets;
}

std::optional<Place> placeOf(char type, ObjectId id, const Tags& tags, const StreetOfHouse& streets)
{
    if (tags.empty()) {
        return std::nullopt;
    }
    const auto street = streets.find({type, id});
    auto place = placeFromTags(tags, street == streets.end() ? std::string_view() : street->second);
    if (place) {
        place->id = objectName(type, id);
    }
    return place;
}

std::vector<Building> findBuildings(const Data& data, const StreetOfHouse& streets, Level& level)
{
    std::vector<Building> buildings;
    for (const Way& way : data.ways) {
        if (auto place = placeOf('w', way.id, way.tags, streets)) {
            buildings.push_back({std::move(*place), {&way}, false, {}});
        } else if (way.tags.has("addr:interpolation")) {
            skip(level, "address range", "only the numbers at its ends are mapped", objectName('w', way.id));
        }
    }
    for (const Relation& relation : data.relations) {
        auto place = placeOf('r', relation.id, relation.tags, streets);
        if (!place) {
            continue;
        }
        Building& building = buildings.emplace_back();
        building.place = std::move(*place);
        for (const Member& member : relation.members) {
            const Way* way =
                member.type == 'w' && member.role != "inner" ? withId(data.ways, member.id) : nullptr;
            if (way) {
                building.outline.push_back(way);
            }
        }
    }
    return buildings;
}

/// Higher for a likelier front door, and zero for a node that is not one.
int entranceRank(const Tags& tags, const Tags& building)
{
    const std::string_view number = tags["addr:housenumber"];
    const std::string_view entrance = tags["building"] == "entrance" ? "yes" : tags["entrance"];
    if (!isOneOf(entrance, {"main", "yes", "home", "shop", "staircase", "entrance"})) {
        return 0;
    }
    if (!number.empty() && number == building["addr:housenumber"]) {
        return entrance == "main" ? 4 : 3;
    }
    return entrance == "main" ? 2 : (number.empty() ? 1 : 0);
}

void locate(Building& building, const Map& map, const DoorFinder& doors, const StreetOfHouse& streets)
{
    std::vector<Wall> walls;
    std::optional<Vec2> door;
    std::optional<Vec2> corner;
    int bestRank = 0;
    for (const Way* way : building.outline) {
        std::optional<Vec2> last;
        for (const ObjectId id : way->nodes) {
            const auto here = map.position(id);
            if (here && last) {
                walls.push_back({*last, *here});
            }
            last = here;
            corner = here ? here : corner;
            const TaggedNode* node = here ? withId(map.data.taggedNodes, id) : nullptr;
            const int rank = node ? entranceRank(node->tags, way->tags) : 0;
            if (rank > bestRank) {
                bestRank = rank;
                door = here;
                const auto own = placeOf('n', id, node->tags, streets);
                const bool repeats = own && !own->landmark && own->address == building.place.address;
                building.ownEntrance = repeats ? std::optional(id) : std::nullopt;
            }
        }
    }
    if (!door) {
        door = walls.empty() ? corner : doors.door(walls, building.place.street);
    }
    building.located = door.has_value();
    building.place.pos = atHeight(door.value_or(Vec2{}), 0);
}

} // namespace

void addPlaces(const Map& map, Level& level, const Progress& progress)
{
    const StreetOfHouse streets = relatedStreets(map.data);
    std::vector<Building> buildings = findBuildings(map.data, streets, level);
    if (!buildings.empty()) {
        const DoorFinder doors(level.roads);
        parallelFor<std::size_t>(buildings.size(), progress,
                                 [&](std::size_t index) { locate(buildings[index], map, doors, streets); });
    }
    std::set<ObjectId> ownEntrances;
    for (Building& building : buildings) {
        if (building.ownEntrance) {
            ownEntrances.insert(*building.ownEntrance);
        }
        if (building.located) {
            level.places.add(std::move(building.place));
        } else {
            skip(level, "place", "its outline is not in the file", building.place.id);
        }
    }
    const std::vector<TaggedNode>& nodes = map.data.taggedNodes;
    std::vector<std::optional<Place>> places(nodes.size());
    parallelFor<std::size_t>(nodes.size(), progress, [&](std::size_t i) {
        places[i] = placeOf('n', nodes[i].id, nodes[i].tags, streets);
    });
    level.places.reserve(level.places.size() +
                         static_cast<std::size_t>(std::ranges::count_if(
                             places, [](const auto& place) { return place.has_value(); })));
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const TaggedNode& node = nodes[i];
        std::optional<Place>& place = places[i];
        if (!place) {
            continue;
        }
        const auto pos = map.position(node.id);
        if (!pos) {
            skip(level, "place", "it has no valid position", place->id);
        } else if (ownEntrances.contains(node.id)) {
            skip(level, "entrance", "it repeats its building's address, and is that building's door",
                 place->id);
        } else {
            place->pos = atHeight(*pos, 0);
            level.places.add(std::move(*place));
        }
    }
}

} // namespace kerbside::osm
