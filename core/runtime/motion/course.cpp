#include "core/runtime/motion/course.h"

#include <algorithm>
#include <limits>

namespace kerbside {

Course::Course(const LaneNetwork& network, const Limits& limits, Pool& pool, LaneId lane, double alongM,
               double edgeFromM)
    : m_network(&network), m_limits(limits), m_legs(pool), m_points(pool), m_endM(edgeFromM)
{
    const Lanes lanes(network);
    const EdgeId edge = lanes.edge(lane);
    addLeg({.edge = edge, .state = Moves::plainState(edge), .lane = lane});
    m_presentLeg = m_legs.front();
    m_nextWaypoint = lanes[lane].segmentAt(alongM);
    layPoints(edgeFromM + alongM);
    follow(lanes[lane].at(alongM).pos.xy(), true);
}

void Course::addLeg(Leg leg)
{
    leg.fromM = m_endM;
    m_endM = leg.toM = leg.fromM + laneOf(leg).lengthM();
    m_legs.push_back(leg);
}

void Course::layPoints(double untilM)
{
    // Laying this much more than is needed keeps the calls rare.
    constexpr double spareM = 60;
    // For `posNear`, as far back as the rear axle of a bus was a step ago.
    constexpr double keptBehindM = 4;
    std::size_t passed = m_segment;
    while (passed > 0 && m_points[passed].atM > m_odometerM - keptBehindM) {
        --passed;
    }
    m_points.erase(m_points.begin(), m_points.begin() + static_cast<std::ptrdiff_t>(passed));
    m_segment -= passed;
    // The last point is planned as a stop, so it is the one before that must be far enough on.
    const auto plannedToM = [this] { return m_points[m_points.size() - 2].atM; };
    while (m_nextLeg < m_legs.size() && (m_points.size() < 2 || plannedToM() < untilM + spareM)) {
        const Leg& leg = m_legs[m_nextLeg];
        const std::vector<Waypoint>& waypoints = laneOf(leg).waypoints;
        const Waypoint& point = waypoints[m_nextWaypoint];
        const double postedMps =
            std::min(point.speedMps, waypoints[std::max<std::size_t>(m_nextWaypoint, 1) - 1].speedMps);
        const double corneringMps =
            std::sqrt(m_limits.sidewaysMps2 / std::max(std::abs(point.curvature), 1e-6F));
        m_points.push_back(
            {.pos = point.pos,
             .forward = direction(point.heading),
             .atM = leg.fromM + point.alongM,
             .curvature = point.curvature,
             .limitMps = static_cast<float>(std::min({postedMps, corneringMps, m_limits.topSpeedMps})),
             .reverse = point.reverse,
             .shunting = leg.turn && m_network->turns[leg.turn].kind == TurnKind::ThreePoint});
        if (++m_nextWaypoint == waypoints.size()) {
            // A lane's first waypoint is the last of the one before.
            ++m_nextLeg;
            m_nextWaypoint = 1;
        }
    }
    m_plannedToM = m_nextLeg < m_legs.size() ? plannedToM() : std::numeric_limits<double>::max();
    planSpeeds();
}

void Course::extend(Move move, LaneId turnLane)
{
    const std::size_t passed = m_leg > 1 ? m_leg - 2 : 0;
    m_legs.erase(m_legs.begin(), m_legs.begin() + static_cast<std::ptrdiff_t>(passed));
    m_leg -= passed;
    m_nextLeg -= passed;
    const EdgeId entered = m_network->turns[move.turn].to;
    addLeg({entered, move.turn, move.to, turnLane});
    addLeg({entered, TurnId(), move.to, Lanes(*m_network).after(turnLane)});
    m_plannedToM = m_points[m_points.size() - 2].atM;
}

void Course::cutAt(double odometerM)
{
    while (m_legs.size() >= m_leg + 3 && m_legs[m_legs.size() - 3].toM >= odometerM) {
        m_legs.resize(m_legs.size() - 2);
    }
    const Leg& last = m_legs.back();
    m_endM = last.toM;
    if (m_nextLeg >= m_legs.size()) {
        while (m_points.size() > m_segment + 2 && m_points[m_points.size() - 2].atM >= last.toM - 1e-6) {
            m_points.pop_back();
        }
        m_nextLeg = m_legs.size();
        m_nextWaypoint = 1;
        m_plannedToM = std::numeric_limits<double>::max();
        planSpeeds();
    }
}

const Course::Leg& Course::edgeLegFrom(double odometerM) const
{
    return *std::find_if(m_legs.begin() + static_cast<std::ptrdiff_t>(m_leg), m_legs.end() - 1,
                         [odometerM](const Leg& leg) { return !leg.turn && leg.toM >= odometerM; });
}

const Course::Leg& Course::legAt(double odometerM) const
{
    return *std::ranges::upper_bound(m_legs.begin(), m_legs.end() - 1, odometerM, {}, &Leg::toM);
}

Waypoint Course::at(double odometerM) const
{
    const Leg& leg = legAt(odometerM);
    return laneOf(leg).at(odometerM - leg.fromM);
}

Vec3 Course::posNear(double odometerM) const
{
    if (odometerM < m_points.front().atM || odometerM >= m_points.back().atM) {
        return at(odometerM).pos;
    }
    const Point* from = &m_points[m_segment];
    while (from->atM > odometerM) {
        --from;
    }
    while (from[1].atM <= odometerM) {
        ++from;
    }
    return mix(from->pos, from[1].pos, (odometerM - from->atM) / (from[1].atM - from->atM));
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

inline bool Course::changesGearAt(std::size_t point) const
{
    return point + 1 < m_points.size() && m_points[point].reverse != m_points[point + 1].reverse;
}

void Course::planSpeeds()
{
    m_points.back().safeMps = 0;
    for (std::size_t i = m_points.size() - 1; i-- > 0;) {
        const Point& next = m_points[i + 1];
        const double brakingMps =
            std::sqrt(next.safeMps * next.safeMps + 2 * m_limits.brakingMps2 * (next.atM - m_points[i].atM));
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
    while (m_leg < m_nextLeg && m_leg + 1 < m_legs.size() && from.atM >= m_presentLeg.toM - 1e-6) {
        m_presentLeg = m_legs[++m_leg];
    }
}

void Course::skipTo(double odometerM)
{
    // In short steps, since `follow` takes the first point that the position is not yet past.
    const double fromM = m_odometerM;
    for (int metres = 0; fromM + metres < odometerM + 1; ++metres) {
        const double atM = std::min(fromM + metres, odometerM);
        planTo(atM + 1);
        follow(at(atM).pos.xy(), true);
    }
}

inline std::size_t Course::segmentAt(double odometerM) const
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
    const double limitMps = std::min(next.limitMps, m_points[m_segment + 1].limitMps);
    if (next.safeMps >= limitMps) {
        return limitMps;
    }
    const double toGoM =
        std::max(next.atM - m_odometerM - aheadM - (next.safeMps == 0 ? arrivedM / 2 : 0), 0.0);
    return std::min(std::sqrt(next.safeMps * next.safeMps + 2 * m_limits.brakingMps2 * toGoM), limitMps);
}

std::vector<Vec3> Course::pathTo(double odometerM) const
{
    std::vector<Vec3> path{m_line.pos};
    for (const Leg& leg : legsAhead()) {
        if (leg.fromM < odometerM) {
            laneOf(leg).appendPath(m_odometerM - leg.fromM, odometerM - leg.fromM, path);
        }
    }
    return path;
}

} // namespace kerbside
