#include "importers/osm/buildings.h"

#include "importers/common/words.h"

namespace kerbside::osm {
namespace {

/// A point this near a wall marks a shop front, which has a door of its own whether or not that is mapped.
constexpr double shopFrontM = 5;

std::string_view entranceKind(const Tags& node)
{
    const std::string_view kind = node["building"] == "entrance" ? "yes" : node["entrance"];
    return isOneOf(kind, {"main", "yes", "home", "shop", "staircase", "entrance"}) ? kind
                                                                                   : std::string_view();
}

bool liesWellInside(Vec2 point, const std::vector<Wall>& walls)
{
    bool inside = false;
    for (const auto& [from, to] : walls) {
        if (distanceToSegment(from, to, point) < shopFrontM) {
            return false;
        }
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace

Outline outlineOf(const std::vector<const Way*>& ways, const Map& map)
{
    Outline outline;
    for (const Way* way : ways) {
        std::optional<Vec2> last;
        for (const ObjectId id : way->nodes) {
            const std::optional<Vec2> here = map.position(id);
            if (here && last) {
                outline.walls.push_back({*last, *here});
            }
            last = here;
            outline.corner = here ? here : outline.corner;
            const TaggedNode* node = here ? withId(map.data.taggedNodes, id) : nullptr;
            if (node != nullptr && !entranceKind(node->tags).empty()) {
                outline.entrances.push_back({node, *here});
            }
        }
    }
    return outline;
}

std::vector<const Way*> waysOf(const Relation& relation, const Data& data, bool withInner)
{
    std::vector<const Way*> ways;
    for (const Member& member : relation.members) {
        const bool wanted = member.type == 'w' && (withInner || member.role != "inner");
        if (const Way* way = wanted ? withId(data.ways, member.id) : nullptr) {
            ways.push_back(way);
        }
    }
    return ways;
}

int entranceRank(const Tags& node, const Tags& house)
{
    const std::string_view number = node["addr:housenumber"];
    const std::string_view kind = entranceKind(node);
    if (kind.empty()) {
        return 0;
    }
    if (!number.empty() && number == house["addr:housenumber"]) {
        return kind == "main" ? 4 : 3;
    }
    return kind == "main" ? 2 : (number.empty() ? 1 : 0);
}

EnteredBuildings::EnteredBuildings(const Map& map, const Progress& progress)
{
    std::vector<ObjectId> entrances;
    for (const TaggedNode& node : map.data.taggedNodes) {
        if (!entranceKind(node.tags).empty()) {
            entrances.push_back(node.id);
        }
    }
    const auto hasEntrance = [&entrances](const Way* way) {
        return std::ranges::any_of(way->nodes,
                                   [&](ObjectId id) { return std::ranges::binary_search(entrances, id); });
    };
    std::vector<Box> boxes;
    const auto add = [&](const std::vector<const Way*>& ways) {
        progress.throwIfCancelled();
        Outline outline = outlineOf(ways, map);
        if (!outline.walls.empty()) {
            Box& box = boxes.emplace_back();
            for (const Wall& wall : outline.walls) {
                box.include(wall.from);
            }
            m_outlines.push_back(std::move(outline));
        }
    };
    for (const Way& way : map.data.ways) {
        if (hasEntrance(&way) && way.tags.has("building") && way.nodes.front() == way.nodes.back()) {
            add({&way});
        }
    }
    for (const Relation& relation : map.data.relations) {
        if (relation.tags.has("building") && relation.tags["type"] == "multipolygon") {
            if (const auto ways = waysOf(relation, map.data, true); std::ranges::any_of(ways, hasEntrance)) {
                add(ways);
            }
        }
    }
    m_index = BoxIndex(boxes);
}

std::optional<Vec2> EnteredBuildings::entranceFor(Vec2 point, const Tags& tags) const
{
    std::vector<std::size_t> nearby;
    m_index.search(Box::around(point, 0), nearby);
    std::optional<Vec2> best;
    std::pair<int, double> bestScore{0, 0};
    for (const std::size_t index : nearby) {
        if (!liesWellInside(point, m_outlines[index].walls)) {
            continue;
        }
        for (const Entrance& entrance : m_outlines[index].entrances) {
            const std::pair score(entranceRank(entrance.node->tags, tags), -distance(entrance.pos, point));
            if (score.first > 0 && score > bestScore) {
                best = entrance.pos;
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace kerbside::osm
