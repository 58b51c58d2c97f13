#include "core/network/problems/problems.h"

#include "core/geometry/box_index.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

namespace kerbside {
namespace {

/// Lets a gap of exactly the limit count in every frame.
constexpr double roundingM = 1e-6;

struct Miss {
    double gapM = 0;
    Vec3 pos;
    RoadId road;
    /// The other end, or nothing where the side of a road is missed.
    JointId joint;
};

class NearMissSearch {
public:
    NearMissSearch(const Level& level, const Layout& layout, const SegmentIndex& segments, const Graph& graph,
                   const RuleSettings& rules)
        : m_level(level), m_layout(layout), m_segments(segments), m_graph(graph), m_rules(rules)
    {
        std::vector<Box> boxes;
        boxes.reserve(layout.joints.size());
        for (const Joint& joint : layout.joints) {
            boxes.push_back(Box::around(joint.pos.xy(), 0));
        }
        m_joints = BoxIndex(boxes);
    }

    RoadId roadAt(JointId joint) const
    {
        return m_layout.strips[m_layout.joints[joint].arms.front().strip].road;
    }

    /// Where a source has its own topology, a dead end beside a road is usual. Two that face are not.
    std::optional<Miss> missAt(JointId loose) const
    {
        if (isClosedOff(loose)) {
            return std::nullopt;
        }
        const bool hasTopology = m_level.roads[roadAt(loose)].joining == Joining::ByNode;
        const std::optional<Miss> end = nearestEnd(loose, hasTopology);
        return end || hasTopology ? end : nearestSide(loose);
    }

private:
    JunctionId junctionAt(JointId joint) const
    {
        const Pass arm = m_layout.joints[joint].arms.front();
        return arm.backward ? m_graph.stretches[arm.strip].to : m_graph.stretches[arm.strip].from;
    }

    bool isClosedOff(JointId joint) const
    {
        const Vec3 pos = m_layout.joints[joint].pos;
        return std::ranges::any_of(m_level.roads[roadAt(joint)].points, [pos](const RoadPoint& point) {
            return point.closedOff && planDistance(point.pos, pos) < 0.1;
        });
    }

    bool isLevel(Vec3 a, Vec3 b) const { return std::abs(a.z - b.z) <= m_rules.crossingHeightM; }

    std::optional<Miss> nearestEnd(JointId loose, bool onlyLooseEnds) const
    {
        const Vec3 pos = m_layout.joints[loose].pos;
        std::vector<std::size_t> nearby;
        m_joints.search(Box::around(pos.xy(), m_rules.nearMissM + roundingM), nearby);
        std::optional<Miss> best;
        for (const std::size_t index : nearby) {
            const JointId id(index);
            const Joint& other = m_layout.joints[id];
            const double gapM = planDistance(pos, other.pos);
            if (gapM <= m_rules.nearMissM + roundingM && isLevel(pos, other.pos) &&
                junctionAt(id) != junctionAt(loose) && !isClosedOff(id) &&
                (!onlyLooseEnds || other.arms.size() == 1) && (!best || gapM < best->gapM)) {
                best = Miss{gapM, other.pos, roadAt(id), id};
            }
        }
        return best;
    }

    /// Only road that lies ahead of the end is missed. One that runs beside it was never aimed at.
    std::optional<Miss> nearestSide(JointId loose) const
    {
        constexpr double aheadCosine = 0.5;
        const Joint& joint = m_layout.joints[loose];
        const Vec2 ahead = -m_layout.leaving(joint.arms.front());
        std::vector<std::size_t> nearby;
        m_segments.search(Box::around(joint.pos.xy(), m_rules.nearMissM), nearby);
        std::optional<Miss> best;
        for (const std::size_t index : nearby) {
            const RoadSegment& segment = m_segments.segments()[index];
            const CentrePoint point = segment.nearest(joint.pos.xy());
            const Vec2 towards = (point.pos - joint.pos).xy();
            const double gapM = towards.length() - point.widthM / 2;
            const Vec2 along = (segment.to->pos - segment.from->pos).xy().unit();
            const bool sideOn = std::abs(towards.unit().dot(along)) < aheadCosine;
            if (gapM > 0 && gapM <= m_rules.nearMissM && sideOn && isLevel(joint.pos, point.pos) &&
                towards.unit().dot(ahead) > aheadCosine && (!best || gapM < best->gapM)) {
                best = Miss{gapM, point.pos, segment.road, {}};
            }
        }
        return best;
    }

    const Level& m_level;
    const Layout& m_layout;
    const SegmentIndex& m_segments;
    const Graph& m_graph;
    const RuleSettings& m_rules;
    BoxIndex m_joints;
};

} // namespace

std::vector<Problem> findNearMisses(const Level& level, const Layout& layout, const SegmentIndex& index,
                                    const Graph& graph, const RuleSettings& rules)
{
    const NearMissSearch search(level, layout, index, graph, rules);
    std::vector<Problem> problems;
    std::set<std::pair<JointId, JointId>> reported;
    for (const JointId id : layout.joints.ids()) {
        const std::optional<Miss> miss =
            layout.joints[id].arms.size() == 1 ? search.missAt(id) : std::nullopt;
        if (!miss || !reported.insert(std::minmax(id, miss->joint)).second) {
            continue;
        }
        const Road& road = level.roads[search.roadAt(id)];
        problems.push_back(
            {.code = "near-miss",
             .pos = mix(layout.joints[id].pos, miss->pos, 0.5),
             .message = fmt::format("The end of {} is {:.1f} m from {}{}, and they do not join.",
                                    roadInWords(road), miss->gapM, miss->joint ? "" : "the edge of ",
                                    roadInWords(level.roads[miss->road])),
             .fix = road.joining == Joining::ByNode
                        ? "If they should join, give them a shared node."
                        : "If they should join, move the end onto the other road.",
             .road = search.roadAt(id),
             .gapM = miss->gapM,
             .looseEnd = layout.joints[id].pos,
             .causeAt = {{layout.joints[id].pos, miss->pos}}});
    }
    return problems;
}

} // namespace kerbside
