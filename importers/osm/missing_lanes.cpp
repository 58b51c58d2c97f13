#include "importers/osm/missing_lanes.h"

#include "importers/osm/road_tags.h"

#include <algorithm>
#include <map>

namespace kerbside::osm {
namespace {

constexpr double longestRunM = 60;

using Spot = std::pair<double, double>;

double lengthM(const Road& road)
{
    double metres = 0;
    for (std::size_t i = 1; i < road.points.size(); ++i) {
        metres += planDistance(road.points[i - 1].pos, road.points[i].pos);
    }
    return metres;
}

class LaneSearch {
public:
    explicit LaneSearch(const Level& level) : m_level(level)
    {
        for (const RoadId id : level.roads.ids()) {
            const Road& road = level.roads[id];
            if (road.roadClass <= RoadClass::Main) {
                m_roadsAt.emplace(endOf(road, false), id);
                m_roadsAt.emplace(endOf(road, true), id);
            }
        }
    }

    /// The most lanes that run the road's way within `reachM` of one of its ends, and whether the road that
    /// has them has its name.
    std::pair<int, bool> lanesBeyond(const Road& road, bool ahead, double reachM) const
    {
        std::pair<int, bool> most;
        const Spot spot = endOf(road, ahead);
        for (auto [next, end] = m_roadsAt.equal_range(spot); next != end && reachM > 0; ++next) {
            const Road& other = m_level.roads[next->second];
            const bool runsOn = endOf(other, !ahead) == spot;
            if (&other == &road || (other.oneWay && !runsOn)) {
                continue;
            }
            const int lanes = runsOn ? other.lanesForward : other.lanesBackward;
            most = std::max(most, lanes == 0 && other.oneWay
                                      ? lanesBeyond(other, ahead, reachM - std::max(lengthM(other), 1.0))
                                      : std::pair(lanes, !road.name.empty() && other.name == road.name));
        }
        return most;
    }

private:
    static Spot endOf(const Road& road, bool last)
    {
        const Vec3 pos = (last ? road.points.back() : road.points.front()).pos;
        return {pos.x, pos.y};
    }

    const Level& m_level;
    std::multimap<Spot, RoadId> m_roadsAt;
};

} // namespace

void fillInMissingLanes(Level& level)
{
    const LaneSearch search(level);
    std::vector<std::pair<RoadId, int>> filled;
    for (const RoadId id : level.roads.ids()) {
        const Road& road = level.roads[id];
        if (road.oneWay && road.lanesForward == 0 && road.roadClass <= RoadClass::Main &&
            road.widthM == singleLaneWidthM) {
            const auto [before, hasNameBefore] = search.lanesBeyond(road, false, longestRunM - lengthM(road));
            const auto [after, hasNameAfter] = search.lanesBeyond(road, true, longestRunM - lengthM(road));
            if (std::min(before, after) > 1 && (hasNameBefore || hasNameAfter)) {
                filled.emplace_back(id, std::min(before, after));
            }
        }
    }
    for (const auto& [id, lanes] : filled) {
        level.roads[id].lanesForward = lanes;
        level.roads[id].widthM = lanes * laneWidthM;
    }
}

} // namespace kerbside::osm
