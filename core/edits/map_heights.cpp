#include "core/edits/map_heights.h"

#include "core/geometry/box_index.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A position this near a road's centre is on its carriageway.
constexpr double onRoadM = 4;
/// A door this near a road may have been given its height.
constexpr double besideRoadM = 30;
/// Heights that differ by less than this are the same.
constexpr double levelM = 0.5;

class MapRoads {
public:
    explicit MapRoads(const Level& level) : m_level(level)
    {
        std::vector<Box> boxes;
        for (const RoadId id : level.roads.ids()) {
            if (level.roads[id].joining == Joining::ByNode) {
                m_roads.push_back(id);
                Box& box = boxes.emplace_back();
                for (const RoadPoint& point : level.roads[id].points) {
                    box.include(point.pos.xy());
                }
            }
        }
        m_index = BoxIndex(boxes);
    }

    /// Gives `pos` the height of the nearest road, unless some road is level with it already. With a `name`,
    /// only roads of that name count.
    void settle(Vec3& pos, double reachM, const std::string* name = nullptr) const
    {
        std::vector<std::size_t> nearby;
        m_index.search(Box::around(pos.xy(), reachM), nearby);
        std::pair nearest(reachM, pos.z);
        for (const std::size_t index : nearby) {
            const Road& road = m_level.roads[m_roads[index]];
            if (name != nullptr && road.name != *name) {
                continue;
            }
            const std::size_t count = road.points.size();
            for (std::size_t point = 1; point < count + (road.closed ? 1 : 0); ++point) {
                const Vec3 from = road.points[point - 1].pos;
                const Vec3 to = road.points[point % count].pos;
                const Vec3 foot = mix(from, to, nearestFraction(from.xy(), to.xy(), pos.xy()));
                if (planDistance(foot, pos) < reachM && std::abs(foot.z - pos.z) < levelM) {
                    return;
                }
                nearest = std::min(nearest, {planDistance(foot, pos), foot.z});
            }
        }
        pos.z = nearest.second;
    }

    void operator()(RoadEdit& edit) const { settle(edit.road); }
    void operator()(NoStopping& edit) const { settle(edit.road); }
    void operator()(Separation& edit) const { settle(edit.road); }
    void operator()(StandEdit& edit) const { settle(edit.kerb.spot); }
    void operator()(AddedPlace& edit) const { settleDoor(edit.pos); }
    void operator()(IgnoredProblem& /*edit*/) const {}

    void operator()(Weld& edit) const
    {
        settle(edit.end, onRoadM);
        settle(edit.target, onRoadM);
    }

    void operator()(TurnEdit& edit) const
    {
        settle(edit.from);
        settle(edit.to);
    }

    void operator()(StopEdit& edit) const
    {
        if (edit.pin) {
            settle(edit.pin->spot);
        }
    }

    void operator()(PlaceEdit& edit) const
    {
        if (edit.change.pos) {
            settleDoor(*edit.change.pos);
        }
    }

    /// The ends move onto the roads that they meet, and the points between go with them.
    void operator()(DrawnRoad& edit) const
    {
        std::vector<Vec3>& points = edit.points;
        if (points.size() < 2) {
            return;
        }
        const auto riseM = [this](Vec3 end) {
            Vec3 settled = end;
            settle(settled, onRoadM);
            return settled.z - end.z;
        };
        const double firstM = riseM(points.front());
        const double lastM = riseM(points.back());
        for (std::size_t index = 0; index < points.size(); ++index) {
            points[index].z +=
                mix(firstM, lastM, static_cast<double>(index) / static_cast<double>(points.size() - 1));
        }
    }

private:
    void settle(SpotAnchor& anchor) const { settle(anchor.pos, onRoadM, &anchor.name); }

    void settle(RoadAnchor& anchor) const
    {
        for (Vec3& point : anchor.line) {
            settle(point, onRoadM, &anchor.name);
        }
    }

    /// A door on the ground stays there, as the map's own doors do.
    void settleDoor(Vec3& pos) const
    {
        if (pos.z != 0) {
            settle(pos, besideRoadM);
        }
    }

    const Level& m_level;
    std::vector<RoadId> m_roads;
    BoxIndex m_index;
};

} // namespace

Edits atMapHeights(const Level& level, Edits edits)
{
    if (level.origin && !edits.empty()) {
        const MapRoads roads(level);
        for (Edit& edit : edits) {
            std::visit(roads, edit.what);
        }
    }
    return edits;
}

} // namespace kerbside
