#include "core/network/layout/cut_roads.h"

#include "core/base/disjoint_sets.h"
#include "core/base/key_index.h"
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

std::array<Vec2, 2> leavingEnds(const Centreline& line)
{
    // About as far as a turn reaches into a road.
    constexpr double reachM = 6;
    // A third, so that a small ring's chord still points the way it leaves.
    const double probeM = std::min(reachM, line.lengthM() / 3);
    return {(line.at(probeM).pos - line.points.front().pos).xy().unit(),
            (line.at(line.lengthM() - probeM).pos - line.points.back().pos).xy().unit()};
}

class RoadCutter {
public:
    RoadCutter(const Level& level, const TracedRoads& roads, const RuleSettings& rules)
        : m_level(level), m_roads(roads), m_rules(rules), m_spots(roads.size())
    {
    }

    Layout cut(const std::vector<Meeting>& meetings)
    {
        addNodeSpots();
        for (const Meeting& meeting : meetings) {
            const std::size_t first = addSpot(meeting.a);
            m_joined.join(first, addSpot(meeting.b));
        }
        std::size_t strips = 0;
        for (const RoadId road : m_roads.ids()) {
            if (m_roads[road].usable()) {
                addEndSpots(road);
                mergeCloseSpots(road);
                strips += m_spots[road].size();
            }
        }
        m_layout.strips.reserve(strips);
        for (const RoadId road : m_roads.ids()) {
            if (m_roads[road].usable()) {
                addStrips(road);
            }
        }
        placeJoints();
        return std::move(m_layout);
    }

private:
    std::size_t addSpot(RoadSpot spot)
    {
        m_spots[spot.road].push_back({spot.alongM, m_joined.add()});
        m_jointOfSet.emplace_back();
        return m_spots[spot.road].back().id;
    }

    void addNodeSpots()
    {
        // Each time that a node is named. Those that are named twice are joints.
        using UseId = Id<struct UseTag>;

        std::vector<NodeKey> uses;
        for (const TracedRoad& road : m_roads) {
            for (const auto& [key, alongM] : road.nodes) {
                uses.push_back(key);
            }
        }
        // A turn rule may name a node that only one road has, such as a dead end.
        for (const TurnRule& rule : m_level.turnRules) {
            uses.insert(uses.end(), rule.nodes.begin(), rule.nodes.end());
        }
        // A cab can turn round only at a joint.
        for (const Road& road : m_level.roads) {
            for (const RoadPoint& point : road.points) {
                if (point.turningCircleM && point.node && !isOneWay(road)) {
                    uses.push_back(*point.node);
                    m_turningCircles.insert(*point.node);
                }
            }
        }
        Table<UseId, Key> keys;
        keys.reserve(uses.size());
        for (const NodeKey node : uses) {
            keys.add(Key().with(node));
        }
        const KeyIndex<UseId> index(std::move(keys));
        Table<UseId, int> counts(uses.size());
        for (const Key key : index.keys()) {
            ++counts[index.find(key)];
        }
        Table<UseId, std::optional<std::size_t>> firstSpots(uses.size());
        auto key = index.keys().begin();
        for (const RoadId road : m_roads.ids()) {
            for (const auto& [node, alongM] : m_roads[road].nodes) {
                if (const UseId first = index.find(*key++); counts[first] > 1) {
                    const std::size_t id = addSpot({road, alongM});
                    if (!firstSpots[first]) {
                        firstSpots[first] = id;
                        m_spotOfNode.emplace_back(node, id);
                    }
                    m_joined.join(*firstSpots[first], id);
                }
            }
        }
        // A road of no length still joins the nodes that it has.
        for (const RoadId road : m_roads.ids()) {
            for (std::size_t i = 1; !m_roads[road].usable() && i < m_spots[road].size(); ++i) {
                m_joined.join(m_spots[road][0].id, m_spots[road][i].id);
            }
        }
    }

    void addEndSpots(RoadId road)
    {
        const Centreline& line = m_roads[road].line;
        if (!m_level.roads[road].closed) {
            addSpot({road, 0});
            addSpot({road, line.lengthM()});
        } else if (m_spots[road].empty()) {
            // A lone ring needs one joint, at a spot that does not depend on how it was drawn.
            const auto westmost =
                std::ranges::min_element(line.points, [](const CentrePoint& a, const CentrePoint& b) {
                    return compassOrder(a.pos) < compassOrder(b.pos);
                });
            addSpot({road, westmost->alongM});
        }
    }

    /// Leaves one spot, in order along the road, for each cluster of spots.
    void mergeCloseSpots(RoadId road)
    {
        constexpr double sameSpotM = 0.05;
        const Road& source = m_level.roads[road];
        const double lengthM = m_roads[road].line.lengthM();
        const double closeM =
            source.joining == Joining::ByNode ? sameSpotM : std::max(m_rules.weldM, sameSpotM);
        std::vector<JointSpot>& spots = m_spots[road];
        std::ranges::stable_sort(spots, [](JointSpot a, JointSpot b) { return a.alongM < b.alongM; });

        std::vector<JointSpot> merged;
        for (std::size_t first = 0, last = 0; first < spots.size(); first = ++last) {
            while (last + 1 < spots.size() && spots[last + 1].alongM - spots[last].alongM <= closeM) {
                m_joined.join(spots[first].id, spots[++last].id);
            }
            double alongM = (spots[first].alongM + spots[last].alongM) / 2;
            if (!source.closed && (first == 0 || last + 1 == spots.size())) {
                alongM = first == 0 ? 0 : lengthM;
            }
            merged.push_back({alongM, spots[first].id});
        }
        if (source.closed && merged.size() > 1 &&
            spots.front().alongM + lengthM - spots.back().alongM <= closeM) {
            m_joined.join(merged.front().id, merged.back().id);
            merged.pop_back();
        }
        spots = std::move(merged);
    }

    void addStrips(RoadId road)
    {
        const Centreline& line = m_roads[road].line;
        const std::vector<JointSpot>& spots = m_spots[road];
        for (std::size_t i = 0; i + 1 < spots.size(); ++i) {
            Centreline piece;
            piece.add(line, spots[i].alongM, spots[i + 1].alongM);
            addStrip(road, std::move(piece), spots[i], spots[i + 1]);
        }
        if (m_level.roads[road].closed) {
            Centreline piece;
            piece.add(line, spots.back().alongM, line.lengthM());
            piece.add(line, 0, spots.front().alongM);
            addStrip(road, std::move(piece), spots.back(),
                     {spots.front().alongM + line.lengthM(), spots.front().id});
        }
    }

    void addStrip(RoadId road, Centreline line, JointSpot first, JointSpot last)
    {
        std::size_t fromSpot = first.id;
        std::size_t toSpot = last.id;
        // What leaves a joint and is back within two road widths is an overshoot, not a loop.
        const bool loops = m_joined.find(fromSpot) == m_joined.find(toSpot);
        if (line.points.size() < 2 || (loops && line.lengthM() < 2 * line.points.front().widthM)) {
            return;
        }
        const bool oneWay = isOneWay(m_level.roads[road]);
        const bool reversed = !oneWay && runsWestwards(line);
        if (reversed) {
            line = line.reversed();
            std::swap(fromSpot, toSpot);
        }
        const JointId from = jointOf(fromSpot);
        const JointId to = jointOf(toSpot);
        const std::array<Vec2, 2> leaving = leavingEnds(line);
        const StretchId strip = m_layout.strips.add({.road = road,
                                                     .joints = {from, to},
                                                     .oneWay = oneWay,
                                                     .roadM = {first.alongM, last.alongM},
                                                     .drawn = std::move(line),
                                                     .reversed = reversed,
                                                     .leaving = leaving});
        m_layout.joints[from].arms.push_back({strip, false});
        m_layout.joints[to].arms.push_back({strip, true});
    }

    JointId jointOf(std::size_t spotId)
    {
        JointId& joint = m_jointOfSet[m_joined.find(spotId)];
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
        for (const auto& [key, spotId] : m_spotOfNode) {
            if (const JointId joint = m_jointOfSet[m_joined.find(spotId)]) {
                m_layout.jointOfNode.emplace_back(key, joint);
                m_layout.joints[joint].turningCircle |= m_turningCircles.contains(key);
            }
        }
        std::ranges::sort(m_layout.jointOfNode);
    }

    const Level& m_level;
    const TracedRoads& m_roads;
    const RuleSettings& m_rules;
    Table<RoadId, std::vector<JointSpot>> m_spots;
    DisjointSets m_joined;
    std::vector<std::pair<NodeKey, std::size_t>> m_spotOfNode;
    /// By the first spot of each set.
    std::vector<JointId> m_jointOfSet;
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
