#include "importers/osm/restrictions.h"

#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/osm/access.h"

namespace kerbside::osm {
namespace {

/// The older way to say when a restriction holds. The newer is a key of its own, restriction:conditional.
constexpr std::array<std::string_view, 6> timeKeys{"hour_on", "hour_off", "day_on",
                                                   "day_off", "date_on",  "time"};

/// The restriction that holds for a taxi at all hours, such as "no_left_turn", or nothing.
std::string_view taxiRestriction(const Tags& tags)
{
    const auto isTaxiMode = [](std::string_view mode) { return std::ranges::count(taxiModes, mode) > 0; };
    if (std::ranges::any_of(splitList(tags["except"], ';'), isTaxiMode) ||
        std::ranges::any_of(timeKeys, [&tags](std::string_view key) { return tags.has(key); })) {
        return {};
    }
    bool forCars = tags["type"] == "restriction";
    for (const std::string_view mode : taxiModes) {
        const std::string key = std::string("restriction:").append(mode);
        if (!tags[key].empty()) {
            return tags[key];
        }
        forCars = forCars || tags["type"] == key;
    }
    return forCars ? tags["restriction"] : std::string_view();
}

std::vector<ObjectId> membersAs(const Relation& relation, char type, std::string_view role)
{
    std::vector<ObjectId> ids;
    for (const Member& member : relation.members) {
        if (member.type == type && member.role == role) {
            ids.push_back(member.id);
        }
    }
    return ids;
}

class RuleFinder {
public:
    RuleFinder(const Network& network, const Level& level) : m_network(network), m_level(level) {}

    std::optional<TurnRule> viaNode(ObjectId from, ObjectId node, ObjectId to) const
    {
        TurnRule rule;
        rule.roads = {roadThrough(from, node), roadThrough(to, node)};
        rule.nodes = {node};
        return rule.roads[0] && rule.roads[1] ? std::optional(rule) : std::nullopt;
    }

    /// The via ways may be listed in any order, and drawn in either direction.
    std::optional<TurnRule> viaWays(ObjectId from, const std::vector<ObjectId>& ways, ObjectId to) const
    {
        std::vector<RoadId> via;
        for (const ObjectId way : ways) {
            const auto roads = m_network.roadsOfWay.find(way);
            if (roads == m_network.roadsOfWay.end() || roads->second.size() != 1) {
                return std::nullopt;
            }
            via.push_back(roads->second.front());
        }
        for (const RoadId first : via) {
            for (const NodeKey start : endsOf(first)) {
                if (auto rule = follow(from, start, via, to)) {
                    return rule;
                }
            }
        }
        return std::nullopt;
    }

private:
    std::array<NodeKey, 2> endsOf(RoadId id) const
    {
        const Road& road = m_level.roads[id];
        return {*road.points.front().node, *(road.closed ? road.points.front() : road.points.back()).node};
    }

    RoadId roadThrough(ObjectId way, NodeKey node) const
    {
        const auto roads = m_network.roadsOfWay.find(way);
        if (roads == m_network.roadsOfWay.end()) {
            return {};
        }
        const auto found = std::ranges::find_if(roads->second, [&](RoadId id) {
            return std::ranges::count(m_level.roads[id].points, std::optional(node), &RoadPoint::node) > 0;
        });
        return found == roads->second.end() ? RoadId() : *found;
    }

    std::optional<TurnRule> follow(ObjectId from, NodeKey at, std::vector<RoadId> via, ObjectId to) const
    {
        TurnRule rule;
        rule.roads = {roadThrough(from, at)};
        rule.nodes = {at};
        while (rule.roads.front() && !via.empty()) {
            const auto next =
                std::ranges::find_if(via, [&](RoadId id) { return std::ranges::count(endsOf(id), at) > 0; });
            if (next == via.end()) {
                return std::nullopt;
            }
            const auto ends = endsOf(*next);
            at = ends[0] == at ? ends[1] : ends[0];
            rule.roads.push_back(*next);
            rule.nodes.push_back(at);
            via.erase(next);
        }
        rule.roads.push_back(roadThrough(to, at));
        return rule.roads.front() && rule.roads.back() ? std::optional(rule) : std::nullopt;
    }

    const Network& m_network;
    const Level& m_level;
};

/// Returns why the relation gives no rule, or nothing.
std::string_view addRules(const Relation& relation, const Network& network, Level& level)
{
    constexpr std::size_t mostMembers = 64;
    const std::string_view restriction = taxiRestriction(relation.tags);
    if (!restriction.starts_with("no_") && !restriction.starts_with("only_")) {
        return "it is not for taxis, or holds only at certain times";
    }
    if (restriction.ends_with("_on_red")) {
        return "it holds only at a red light";
    }
    const auto froms = membersAs(relation, 'w', "from");
    const auto tos = membersAs(relation, 'w', "to");
    const auto nodes = membersAs(relation, 'n', "via");
    const auto ways = membersAs(relation, 'w', "via");
    if (froms.empty() || tos.empty() || nodes.size() != (ways.empty() ? 1 : 0) ||
        relation.members.size() > mostMembers) {
        return "it lacks a from, a to or a single via";
    }
    const RuleFinder finder(network, level);
    const std::size_t before = level.turnRules.size();
    // no_entry has several from ways, and no_exit several to ways.
    for (const ObjectId from : froms) {
        for (const ObjectId to : tos) {
            if (auto rule =
                    ways.empty() ? finder.viaNode(from, nodes[0], to) : finder.viaWays(from, ways, to)) {
                rule->id = objectName('r', relation.id);
                rule->kind = restriction.starts_with("no_") ? TurnRule::Kind::Ban : TurnRule::Kind::Only;
                level.turnRules.push_back(std::move(*rule));
            }
        }
    }
    return level.turnRules.size() > before ? "" : "its roads are left out, or do not meet";
}

} // namespace

void addTurnRules(const Data& data, const Network& network, Level& level, const Progress& progress)
{
    for (const Relation& relation : data.relations) {
        progress.throwIfCancelled();
        if (relation.tags["type"].starts_with("restriction")) {
            const std::string_view reason = addRules(relation, network, level);
            if (!reason.empty()) {
                skip(level, "turn restriction", reason, objectName('r', relation.id));
            }
        }
    }
}

} // namespace kerbside::osm
