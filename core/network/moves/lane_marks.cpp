#include "core/network/moves/lane_marks.h"

#include "core/geometry/box_index.h"

namespace kerbside {
namespace {

/// The last few metres of a road may lie inside its junction, so its edge may end this far before it does.
constexpr double reachM = 25;

/// The edges by one end of their stretches.
class EdgeEnds {
public:
    EdgeEnds(const Graph& graph, bool arriving)
    {
        std::vector<Box> boxes;
        for (const EdgeId id : graph.edges.ids()) {
            const Stretch& stretch = graph.stretches[graph.edges[id].stretch];
            const std::vector<CentrePoint>& line = stretch.centre;
            const bool isForward = stretch.forward == id;
            const std::size_t first = arriving == isForward ? line.size() - 2 : 0;
            const Vec2 along = (line[first + 1].pos - line[first].pos).xy().unit();
            const Vec3 pos = (arriving == isForward ? line.back() : line.front()).pos;
            m_ends.add({pos, isForward ? along : -along});
            boxes.push_back(Box::around(pos.xy(), 0));
        }
        m_index = BoxIndex(boxes);
    }

    EdgeId at(const RoadEnd& end) const
    {
        constexpr double parallelCosine = 0.8;
        constexpr double besideM = 4;
        std::vector<std::size_t> found;
        m_index.search(Box::around(end.pos.xy(), reachM), found);
        EdgeId nearest;
        double least = reachM;
        for (const std::size_t index : found) {
            const RoadEnd& own = m_ends[EdgeId(index)];
            const Vec2 apart = (own.pos - end.pos).xy();
            const double cosine = own.forward.dot(end.forward);
            // Of two that end at one joint, the one that runs the same way.
            const double cost = apart.length() + 1 - cosine;
            if (cosine > parallelCosine && std::abs(end.forward.cross(apart)) < besideM && cost < least) {
                least = cost;
                nearest = EdgeId(index);
            }
        }
        return nearest;
    }

private:
    Table<EdgeId, RoadEnd> m_ends;
    BoxIndex m_index;
};

} // namespace

LaneMarks findLaneMarks(const Level& level, const Graph& graph)
{
    LaneMarks marks;
    if (level.laneArrows.empty() && level.laneLinks.empty()) {
        return marks;
    }
    const EdgeEnds arriving(graph, true);
    for (const LaneArrows& arrows : level.laneArrows) {
        if (const EdgeId edge = arriving.at(arrows.at);
            edge && graph.edges[edge].outerLanes.size() + 1 == arrows.lanes.size()) {
            marks.arrows[edge] = &arrows;
        }
    }
    const EdgeEnds leaving(graph, false);
    for (const LaneLinks& links : level.laneLinks) {
        const EdgeId from = arriving.at(links.from);
        const EdgeId to = leaving.at(links.to);
        for (const TurnId turn : from ? graph.edges[from].exits : std::vector<TurnId>()) {
            if (graph.turns[turn].to == to) {
                marks.links[turn] = &links;
            }
        }
    }
    return marks;
}

} // namespace kerbside
