#include "core/ground/buildings_on_roads.h"

#include "core/level/rings.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

/// A road that only clips a corner by less than this is within the error of a traced map.
constexpr double leastInsideM = 2;

template <class Points>
Box boxAround(const Points& points)
{
    Box box;
    for (const auto& point : points) {
        box.include(point.pos.xy());
    }
    return box;
}

class BuildingSearch {
public:
    BuildingSearch(const Level& level, const Graph& graph, const Buildings& buildings)
        : m_level(level), m_graph(graph), m_buildings(buildings)
    {
    }

    std::vector<BuildingOnRoad> along(const Stretch& stretch) const
    {
        const std::vector<const Lane*> lanes = lanesToTest(stretch);
        Box area = boxAround(stretch.centre);
        for (const Lane* lane : lanes) {
            for (const Waypoint& point : lane->waypoints) {
                area.include(point.pos.xy());
            }
        }
        std::vector<BuildingOnRoad> found;
        for (const Buildings::Entry& building : m_buildings.in(area)) {
            BuildingOnRoad worst = inside(building, stretch.centre);
            for (const Lane* lane : lanes) {
                const BuildingOnRoad onLane = inside(building, lane->waypoints);
                worst = onLane.lengthM > worst.lengthM ? onLane : worst;
            }
            if (worst.lengthM >= leastInsideM) {

                found.push_back(worst);
            }
        }
        return found;
    }

private:
    /// A map's road widths are mostly assumed, so its lanes say no more than its centre line does. A vehicle
    /// that turns round needs the room however wide the road is.
    std::vector<const Lane*> lanesToTest(const Stretch& stretch) const
    {
        std::vector<const Lane*> lanes;
        for (const EdgeId edge : {stretch.forward, stretch.backward}) {
            if (!edge) {
                continue;
            }
            if (!m_level.origin) {
                lanes.push_back(&m_graph.edges[edge].lane);
            }
            for (const TurnId exit : m_graph.edges[edge].exits) {
                const Turn& turn = m_graph.turns[exit];
                if (turn.kind == TurnKind::Loop || turn.kind == TurnKind::ThreePoint) {
                    lanes.push_back(&turn.lane);
                }
            }
        }
        return lanes;
    }

    template <class Points>
    BuildingOnRoad inside(const Buildings::Entry& entry, const Points& points) const
    {
        const Area& building = *entry.area;
        BuildingOnRoad found{&building};
        double longestM = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vec3 from = points[i - 1].pos;
            const Vec3 to = points[i].pos;
            if (!ringBox(std::array{from.xy(), to.xy()}).overlaps(entry.box)) {
                continue;
            }
            for (const auto& [first, last] : partsInArea(building, from.xy(), to.xy())) {
                const Vec3 middle = mix(from, to, (first + last) / 2);
                if (m_buildings.blocks(building, middle)) {
                    const double lengthM = planDistance(from, to) * (last - first);
                    found.lengthM += lengthM;
                    found.pos = lengthM > longestM ? middle : found.pos;
                    longestM = std::max(longestM, lengthM);
                }
            }
        }
        return found;
    }

    const Level& m_level;
    const Graph& m_graph;
    const Buildings& m_buildings;
};

} // namespace

std::vector<BuildingOnRoad> buildingsOn(const Stretch& stretch, const Level& level, const Graph& graph,
                                        const Buildings& buildings)
{
    return BuildingSearch(level, graph, buildings).along(stretch);
}

} // namespace kerbside
