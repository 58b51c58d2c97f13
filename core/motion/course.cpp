#include "core/motion/course.h"

#include <algorithm>

namespace kerbside {

Course::Course(const Graph& graph, const CabSettings& cab, LanePoint start)
    : m_graph(&graph), m_sidewaysMps2(cab.sidewaysMps2), m_brakingMps2(plannedBrakingMps2(cab))
{
    const Lane& lane = graph.edges[start.edge].lane;
    addLeg({.edge = start.edge, .state = Moves::plainState(start.edge)}, lane, false);
    planSpeeds();
    m_segment = lane.segmentAt(start.alongM);
    follow(lane.at(start.alongM).pos.xy(), true);
}

void Course::addLeg(Leg leg, const Lane& lane, bool shunting)
{
    leg.lane = leg.turn ? Lanes(*m_graph).of(leg.turn) : Lanes::of(leg.edge);
    leg.fromM = m_endM;
    m_endM = leg.toM = leg.fromM + lane.lengthM();
    // A lane's first waypoint is the last of the one before.
    for (std::size_t i = m_legs.empty() ? 0 : 1; i < lane.waypoints.size(); ++i) {
        const Waypoint& point = lane.waypoints[i];
        const double postedMps = std::min(point.speedMps, lane.waypoints[i > 0 ? i - 1 : 0].speedMps);
        const double corneringMps = std::sqrt(m_sidewaysMps2 / std::max(std::abs(point.curvature), 1e-6F));
        m_points.push_back({.pos = point.pos,
                            .forward = direction(point.heading),
                            .atM = leg.fromM + point.alongM,
                            .curvature = point.curvature,
                            .limitMps = static_cast<float>(std::min(postedMps, corneringMps)),
                            .reverse = point.reverse,
                            .shunting = shunting});
    }
    m_legs.push_back(leg);
}

void Course::dropPassed()
{
    const std::size_t legs = m_leg > 1 ? m_leg - 2 : 0;
    m_legs.erase(m_legs.begin(), m_legs.begin() + static_cast<std::ptrdiff_t>(legs));
    m_leg -= legs;
    m_points.erase(m_points.begin(), m_points.begin() + static_cast<std::ptrdiff_t>(m_segment));
    m_segment = 0;
}

void Course::extend(std::span<const Move> moves)
{
    dropPassed();
    for (const Move move : moves) {
        const Turn& turn = m_graph->turns[move.turn];
        addLeg({turn.to, move.turn, move.to}, turn.lane, turn.kind == TurnKind::ThreePoint);
        addLeg({turn.to, TurnId(), move.to}, m_graph->edges[turn.to].lane, false);
    }
    planSpeeds();
}

LanePoint Course::cutAt(double odometerM)
{
    while (m_legs.size() >= m_leg + 3 && m_legs[m_legs.size() - 3].toM >= odometerM) {
        m_legs.resize(m_legs.size() - 2);
    }
    const Leg& last = m_legs.back();
    m_endM = last.toM;
    while (m_points.size() > m_segment + 2 && m_points[m_points.size() - 2].atM >= last.toM - 1e-6) {
        m_points.pop_back();
    }
    planSpeeds();
    return {last.edge, std::clamp(odometerM - last.fromM, 0.0, last.toM - last.fromM)};
}

const Course::Leg& Course::edgeLegFrom(double odometerM) const
{
    return *std::find_if(m_legs.begin() + static_cast<std::ptrdiff_t>(m_leg), m_legs.end() - 1,
                         [odometerM](const Leg& leg) { return !leg.turn && leg.toM >= odometerM; });
}

const Lane& Course::laneOf(const Leg& leg) const
{
    return leg.turn ? m_graph->turns[leg.turn].lane : m_graph->edges[leg.edge].lane;
}

double Course::secondsTo(double odometerM) const
{
    double seconds = 0;
    for (std::size_t i = m_leg; i < m_legs.size() && m_legs[i].fromM < odometerM; ++i) {
        const Lane& lane = laneOf(m_legs[i]);
        seconds +=
            lane.at(odometerM - m_legs[i].fromM).afterS - lane.at(m_odometerM - m_legs[i].fromM).afterS;
    }
    return std::max(seconds, 0.0);
}

bool Course::changesGearAt(std::size_t point) const
{
    return point + 1 < m_points.size() && m_points[point].reverse != m_points[point + 1].reverse;
}

void Course::planSpeeds()
{
    m_points.back().safeMps = 0;
    for (std::size_t i = m_points.size() - 1; i-- > 0;) {
        const Point& next = m_points[i + 1];
        const double brakingMps =
            std::sqrt(next.safeMps * next.safeMps + 2 * m_brakingMps2 * (next.atM - m_points[i].atM));
        m_points[i].safeMps = changesGearAt(i) ? 0 : std::min(static_cast<float>(brakingMps), next.limitMps);
    }
}

void Course::follow(Vec2 pos, bool atRest)
{
    // How far the vehicle is past the square line through a point, in the segment's direction of travel.
    const auto pastM = [&](std::size_t point) {
        const double gear = m_points[m_segment + 1].reverse ? -1 : 1;
        return (pos - m_points[point].pos.xy()).dot(m_points[point].forward) * gear;
    };
    while (m_segment + 2 < m_points.size()) {
        const bool changesGear = changesGearAt(m_segment + 1);
        if (changesGear ? !atRest || pastM(m_segment + 1) < -2 * arrivedM : pastM(m_segment + 1) < 0) {
            break;
        }
        ++m_segment;
    }
    const Point& from = m_points[m_segment];
    const Point& to = m_points[m_segment + 1];
    const double behindM = std::max(pastM(m_segment), 0.0);
    const double aheadM = std::max(-pastM(m_segment + 1), 0.0);
    const double fraction = behindM > 0 ? behindM / (behindM + aheadM) : 0;
    m_odometerM = mix(from.atM, to.atM, fraction);
    m_line = {mix(from.pos, to.pos, fraction), mix(from.forward, to.forward, fraction).unit(),
              to.reverse ? -1.0 : 1.0, to.shunting};
    while (m_leg + 1 < m_legs.size() && from.atM >= m_legs[m_leg].toM - 1e-6) {
        ++m_leg;
    }
}

std::size_t Course::segmentAt(double odometerM) const
{
    std::size_t segment = m_segment;
    while (segment + 2 < m_points.size() && m_points[segment + 1].atM < odometerM &&
           !changesGearAt(segment + 1)) {
        ++segment;
    }
    return segment;
}

double Course::curvatureIn(double aheadM) const
{
    return m_points[segmentAt(m_odometerM + aheadM) + 1].curvature;
}

double Course::safeSpeedIn(double aheadM) const
{
    const Point& next = m_points[segmentAt(m_odometerM + aheadM) + 1];
    const double toGoM =
        std::max(next.atM - m_odometerM - aheadM - (next.safeMps == 0 ? arrivedM / 2 : 0), 0.0);
    const double brakingMps = std::sqrt(next.safeMps * next.safeMps + 2 * m_brakingMps2 * toGoM);
    const double limitMps = std::min(next.limitMps, m_points[m_segment + 1].limitMps);
    return std::min(brakingMps, limitMps);
}

std::vector<Vec3> Course::pathTo(double odometerM) const
{
    std::vector<Vec3> path{m_line.pos};
    for (std::size_t i = m_segment + 1; i < m_points.size(); ++i) {
        const Point& from = m_points[i - 1];
        if (m_points[i].atM >= odometerM) {
            path.push_back(mix(from.pos, m_points[i].pos,
                               std::max(odometerM - from.atM, 0.0) / (m_points[i].atM - from.atM)));
            break;
        }
        path.push_back(m_points[i].pos);
    }
    return path;
}

} // namespace kerbside
