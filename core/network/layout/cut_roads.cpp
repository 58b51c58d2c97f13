#include "core/network/layout/cut_roads.h"

#include "core/base/disjoint_sets.h"
#include "core/roads/road_rules.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace kerbside {
namespace {

/// A spot on a road that is part of a joint.
struct JointSpot {
    double alongM = 0;
    std::size_t id = 0;
};

/// Orders points from west to east, then south to north, to the millimetre so that all frames agree.
std::tuple<long long, long long> compassOrder(Vec3 point)
{
    return {std::llround(point.x * 1000), std::llround(point.y * 1000)};
}

bool runsWestwards(const Centreline& line)
{
    const auto start = compassOrder(line.points.front().pos);
    const auto end = compassOrder(line.points.back().pos);
    if (start != end) {
        return end < start;
    }
    return compassOrder(line.at(line.lengthM() * 0.75).pos) <
           compassOrder(line.at(line.lengthM() * 0.25).pos);
}

class RoadCutter {
public:
    RoadCutter(const Level& level, const TracedRoads& roads, const RuleSettings& rules)
        : m_level(level), m_roads(roads), m_rules(rules), m_marks(roads.size())
    {
    }

    Layout cut(const std::vector<Meeting>& meetings)
    {
        markNodes();
        for (const Meeting& meeting : meetings) {
            const std::size_t first = mark(meeting.a);
            m_joined.join(first, mark(meeting.b));
        }
        for (const RoadId road : m_roads.ids()) {
            if (m_roads[road].usable()) {
                markEnds(road);
                mergeCloseMarks(road);
            }
        }
        for (const RoadId road : m_roads.ids()) {
            if (m_roads[road].usable()) {
                addStrips(road);
            }
        }
        placeJoints();
        return std::move(m_layout);
    }

private:
    std::size_t mark(RoadSpot spot)
    {
        m_marks[spot.road].push_back({spot.alongM, m_joined.add()});
        return m_marks[spot.road].back().id;
    }

    void markNodes()
    {
        std::unordered_map<NodeKey, int> uses;
        for (const TracedRoad& road : m_roads) {
            for (const auto& [key, alongM] : road.nodes) {
                ++uses[key];
            }
        }
        // A turn rule may name a node that only one road has, such as a dead end.
        for (const TurnRule& rule : m_level.turnRules) {
            for (const NodeKey key : rule.nodes) {
                ++uses[key];
            }
        }
        // A cab can turn round only at a joint.
        for (const Road& road : m_level.roads) {
            for (const RoadPoint& point : road.points) {
                if (point.turningCircleM && point.node && !isOneWay(road)) {
                    ++uses[*point.node];
                    m_turningCircles.insert(*point.node);
                }
            }
        }
        for (const RoadId road : m_roads.ids()) {
            for (const auto& [key, alongM] : m_roads[road].nodes) {
                if (uses[key] > 1) {
                    const std::size_t id = mark({road, alongM});
                    m_joined.join(m_markOfNode.try_emplace(key, id).first->second, id);
                }
            }
        }
        // A road of no length still joins the nodes that it has.
        for (const RoadId road : m_roads.ids()) {
            for (std::size_t i = 1; !m_roads[road].usable() && i < m_marks[road].size(); ++i) {
                m_joined.join(m_marks[road][0].id, m_marks[road][i].id);
            }
        }
    }

    void markEnds(RoadId road)
    {
        const Centreline& line = m_roads[road].line;
        if (!m_level.roads[road].closed) {
            mark({road, 0});
            mark({road, line.lengthM()});
        } else if (m_marks[road].empty()) {
            // A lone ring needs one joint, at a spot that does not depend on how it was drawn.
            const auto westmost =
                std::ranges::min_element(line.points, [](const CentrePoint& a, const CentrePoint& b) {
                    return compassOrder(a.pos) < compassOrder(b.pos);
                });
            mark({road, westmost->alongM});
        }
    }

    /// Leaves one mark, in order along the road, for each huddle of marks.
    void mergeCloseMarks(RoadId road)
    {
        constexpr double sameSpotM = 0.05;
        const Road& source = m_level.roads[road];
        const double lengthM = m_roads[road].line.lengthM();
        const double closeM =
            source.joining == Joining::ByNode ? sameSpotM : std::max(m_rules.weldM, sameSpotM);
        std::vector<JointSpot>& marks = m_marks[road];
        std::ranges::stable_sort(marks, [](JointSpot a, JointSpot b) { return a.alongM < b.alongM; });

        std::vector<JointSpot> merged;
        for (std::size_t first = 0, last = 0; first < marks.size(); first = ++last) {
            while (last + 1 < marks.size() && marks[last + 1].alongM - marks[last].alongM <= closeM) {
                m_joined.join(marks[first].id, marks[++last].id);
            }
            double alongM = (marks[first].alongM + marks[last].alongM) / 2;
            if (!source.closed && (first == 0 || last + 1 == marks.size())) {
                alongM = first == 0 ? 0 : lengthM;
            }
            merged.push_back({alongM, marks[first].id});
        }
        if (source.closed && merged.size() > 1 &&
            marks.front().alongM + lengthM - marks.back().alongM <= closeM) {
            m_joined.join(merged.front().id, merged.back().id);
            merged.pop_back();
        }
        marks = std::move(merged);
    }

    void addStrips(RoadId road)
    {
        const Centreline& line = m_roads[road].line;
        const std::vector<JointSpot>& marks = m_marks[road];
        for (std::size_t i = 0; i + 1 < marks.size(); ++i) {
            Centreline piece;
            piece.add(line, marks[i].alongM, marks[i + 1].alongM);
            addStrip(road, std::move(piece), marks[i], marks[i + 1]);
        }
        if (m_level.roads[road].closed) {
            Centreline piece;
            piece.add(line, marks.back().alongM, line.lengthM());
            piece.add(line, 0, marks.front().alongM);
            addStrip(road, std::move(piece), marks.back(),
                     {marks.front().alongM + line.lengthM(), marks.front().id});
        }
    }

    void addStrip(RoadId road, Centreline line, JointSpot first, JointSpot last)
    {
        std::size_t fromMark = first.id;
        std::size_t toMark = last.id;
        // What leaves a joint and is back within two road widths is an overshoot, not a loop.
        const bool loops = m_joined.find(fromMark) == m_joined.find(toMark);
        if (line.points.size() < 2 || (loops && line.lengthM() < 2 * line.points.front().widthM)) {
            return;
        }
        const bool oneWay = isOneWay(m_level.roads[road]);
        if (!oneWay && runsWestwards(line)) {
            line = line.reversed();
            std::swap(fromMark, toMark);
        }
        const JointId from = jointOf(fromMark);
        const JointId to = jointOf(toMark);
        const StretchId strip = m_layout.strips.add({.road = road,
                                                     .joints = {from, to},
                                                     .oneWay = oneWay,
                                                     .roadM = {first.alongM, last.alongM},
                                                     .drawn = std::move(line)});
        m_layout.joints[from].arms.push_back({strip, false});
        m_layout.joints[to].arms.push_back({strip, true});
    }

    JointId jointOf(std::size_t markId)
    {
        JointId& joint = m_jointOfSet[m_joined.find(markId)];
        if (!joint) {
            joint = m_layout.joints.add({});
        }
        return joint;
    }

    void placeJoints()
    {
        for (Joint& joint : m_layout.joints) {
            for (const Pass arm : joint.arms) {
                const std::vector<CentrePoint>& points = m_layout.strips[arm.strip].drawn.points;
                joint.pos = joint.pos + (arm.backward ? points.back() : points.front()).pos;
            }
            joint.pos = joint.pos * (1.0 / static_cast<double>(joint.arms.size()));
        }
        for (const auto& [key, markId] : m_markOfNode) {
            if (const auto joint = m_jointOfSet.find(m_joined.find(markId)); joint != m_jointOfSet.end()) {
                m_layout.jointOfNode[key] = joint->second;
                m_layout.joints[joint->second].turningCircle |= m_turningCircles.contains(key);
            }
        }
    }

    const Level& m_level;
    const TracedRoads& m_roads;
    const RuleSettings& m_rules;
    Table<RoadId, std::vector<JointSpot>> m_marks;
    DisjointSets m_joined;
    std::unordered_map<NodeKey, std::size_t> m_markOfNode;
    std::unordered_map<std::size_t, JointId> m_jointOfSet;
    std::set<NodeKey> m_turningCircles;
    Layout m_layout;
};

} // namespace

Layout cutRoads(const Level& level, const TracedRoads& roads, const std::vector<Meeting>& meetings,
                const RuleSettings& rules)
{
    return RoadCutter(level, roads, rules).cut(meetings);
}

} // namespace kerbside
