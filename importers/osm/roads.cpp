#include "importers/osm/roads.h"

#include "importers/common/account.h"
#include "importers/osm/road_tags.h"

#include <fmt/core.h>

#include <limits>

namespace kerbside::osm {
namespace {

/// How far short of a barrier a road ends.
constexpr double barrierGapM = 1;

struct NodeUse {
    int visits = 0;
    /// Of those, the visits where a way carries on through.
    int passes = 0;
};

class RoadCutter {
public:
    RoadCutter(const Map& map, const std::vector<const Way*>& ways, Level& level) : m_map(map), m_level(level)
    {
        for (const Way* way : ways) {
            for (std::size_t index = 0; index < way->nodes.size(); ++index) {
                NodeUse& use = m_uses[way->nodes[index]];
                ++use.visits;
                use.passes += index > 0 && index + 1 < way->nodes.size() ? 1 : 0;
            }
        }
    }

    void add(const Way& way)
    {
        const std::string name = objectName('w', way.id);
        TaggedRoad tagged = roadFromTags(way.tags);
        std::vector<ObjectId> nodes = way.nodes;
        nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
        if (tagged.reversed) {
            std::ranges::reverse(nodes);
        }
        std::vector<std::vector<RoadPoint>> runs = cut(nodes);
        const bool incomplete =
            std::ranges::any_of(nodes, [this](ObjectId id) { return !withId(m_map.data.nodes, id); });
        if (runs.empty()) {
            skip(m_level, "road", incomplete ? "its nodes are not in the file" : "it has under two nodes",
                 name);
            return;
        }
        if (incomplete) {
            skip(m_level, "road section",
                 "its nodes are not in the file, so only the rest of the road is used", name);
        }
        accountForUnreadable(tagged, name, m_level);
        for (std::size_t index = 0; index < runs.size(); ++index) {
            Road road = tagged.road;
            road.id = index == 0 ? name : fmt::format("{}.{}", name, index + 1);
            road.points = std::move(runs[index]);
            if (road.points.size() > 3 && road.points.front().node == road.points.back().node) {
                road.closed = true;
                road.points.pop_back();
            }
            m_network.roadsOfWay[way.id].push_back(m_level.roads.add(std::move(road)));
            m_network.layers.add(tagged.layer);
        }
    }

    Network take() { return std::move(m_network); }

private:
    /// A gate that is mapped on a junction closes the side road, not the road that runs past it.
    bool isCutAt(ObjectId id, bool wayEndsHere) const
    {
        const TaggedNode* node = withId(m_map.data.taggedNodes, id);
        if (!node || !blocksTaxis(node->tags)) {
            return false;
        }
        const NodeUse& use = m_uses.at(id);
        return wayEndsHere ? use.visits > 1 : use.visits == use.passes;
    }

    RoadPoint shortOf(Vec2 barrier, Vec2 towards)
    {
        const double gap = std::min(barrierGapM, distance(barrier, towards) / 3);
        RoadPoint point;
        point.pos = atHeight(barrier + (towards - barrier).unit() * gap, 0);
        point.node = m_nextSpareKey++;
        point.closedOff = true;
        return point;
    }

    std::vector<std::vector<RoadPoint>> cut(const std::vector<ObjectId>& nodes)
    {
        std::vector<std::vector<RoadPoint>> runs;
        std::optional<Vec2> last;
        bool lastCut = false;
        bool running = false;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const auto here = m_map.position(nodes[index]);
            const bool cutHere = here && isCutAt(nodes[index], index == 0 || index + 1 == nodes.size());
            if (here && last) {
                if (!running) {
                    runs.push_back({lastCut ? shortOf(*last, *here) : pointAt(*last, nodes[index - 1])});
                }
                runs.back().push_back(cutHere ? shortOf(*here, *last) : pointAt(*here, nodes[index]));
            }
            running = here && last && !cutHere;
            last = here;
            lastCut = cutHere;
        }
        for (std::vector<RoadPoint>& run : runs) {
            for (std::size_t index = 1; index + 1 < run.size(); ++index) {
                if (m_uses.at(*run[index].node).visits == 1) {
                    run[index].node.reset();
                }
            }
        }
        return runs;
    }

    static RoadPoint pointAt(Vec2 pos, ObjectId id)
    {
        RoadPoint point;
        point.pos = atHeight(pos, 0);
        point.node = id;
        return point;
    }

    const Map& m_map;
    Level& m_level;
    Network m_network;
    std::unordered_map<ObjectId, NodeUse> m_uses;
    NodeKey m_nextSpareKey = std::numeric_limits<NodeKey>::min();
};

} // namespace

std::vector<const Way*> drivableWays(const Data& data, Level& level)
{
    std::vector<const Way*> ways;
    for (const Way& way : data.ways) {
        if (!way.tags.has("highway")) {
            continue;
        }
        const std::string_view reason = whyUndrivable(way.tags);
        if (reason.empty()) {
            ways.push_back(&way);
        } else {
            skip(level, "road", reason, objectName('w', way.id));
        }
    }
    for (const ObjectId id : data.deletedRoads) {
        skip(level, "road", "marked as deleted", objectName('w', id));
    }
    return ways;
}

Network addRoads(const Map& map, const std::vector<const Way*>& ways, Level& level)
{
    RoadCutter cutter(map, ways, level);
    for (const Way* way : ways) {
        cutter.add(*way);
    }
    return cutter.take();
}

} // namespace kerbside::osm
