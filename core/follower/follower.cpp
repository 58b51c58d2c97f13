#include "core/follower/follower.h"

#include "core/base/units.h"
#include "core/runtime/motion/body.h"
#include "core/trips/cruising.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Speeds are planned with this share of the brakes, which leaves some in hand.
constexpr double plannedBraking = 0.7;

/// This close to a stop or a change of gear, measured along the lane, is there.
constexpr double thereM = 0.1;

/// A game's car pivots more tightly than a real one, but does not spin where it stands.
constexpr double tightestCircleM = 1.5;

/// With its waypoint off to one side, it slows until its turn rate gives a circle of this radius.
constexpr double widestCircleM = 5;

/// A waypoint within this angle of straight ahead is one that it will reach.
constexpr double headingForIt = fromDegrees(30);

/// How far before a stop it means to have pulled in.
constexpr double pullInM = 10;

} // namespace

Follower::Follower(const Bake& bake, const Start& start, std::uint64_t seed, std::span<const Move> way)
    : pos(atHeight(start.pose.pos, bake.graph->edges[start.spot.edge].lane.at(start.spot.alongM).pos.z)),
      m_bake(&bake), m_fixes(bake.settings.driver), m_random(seed),
      // A game's edge and waypoint are plain integers, which are zero until somebody sets them.
      m_itinerary(*bake.graph, m_fixes.startEdge ? start.spot.edge : EdgeId(0)),
      m_odometerM(m_fixes.startEdge ? start.spot.alongM : 0), m_here(m_itinerary.at(m_odometerM)),
      m_forward(start.pose.forward), m_speedMps(start.speedMps)
{
    for (const Move move : way) {
        m_itinerary.extend(move);
    }
    aimAtPieceOf(m_odometerM);
    keepCruising();
}

/// A distance divided by the spacing gives the waypoint that starts its piece, which is a little behind.
void Follower::aimAtPieceOf(double odometerM)
{
    m_target = m_itinerary.indexAt(odometerM) - 1;
}

double Follower::stoppingM(double speedMps, const CabSettings& cab)
{
    return speedMps * speedMps / (2 * plannedBraking * cab.brakingMps2);
}

double Follower::speedToStopIn(double distanceM) const
{
    return std::sqrt(2 * plannedBraking * m_bake->settings.cab.brakingMps2 * std::max(distanceM, 0.0));
}

void Follower::keepCruising()
{
    constexpr double spareM = 60;
    while (!m_stopM &&
           m_itinerary.back().odometerM < m_itinerary[m_target].odometerM + spareM + stoppingM()) {
        if (!cruiseFurther()) {
            return;
        }
    }
}

bool Follower::cruiseFurther()
{
    std::ranges::rotate(m_cruised, m_cruised.end() - 1);
    m_cruised.front() = m_itinerary.back().edge;
    const Move chosen = chooseMove(m_itinerary.back().state, *m_bake, m_random, m_cruised);
    if (!chosen.turn) {
        return false;
    }
    m_itinerary.extend(chosen);
    return true;
}

Follower::Target Follower::target() const
{
    const bool ends = m_itinerary[m_target].odometerM >= endM();
    const ItineraryPoint entry = ends ? m_itinerary.at(endM()) : m_itinerary[m_target];
    const Vec2 travel = m_itinerary.travelTo(ends ? m_itinerary.indexAt(endM()) : m_target);
    const Vec2 facing = entry.point.reverse ? -travel : travel;
    return {.pos = entry.pos() + facing.left() * m_offsetM,
            .travel = travel,
            .odometerM = entry.odometerM,
            .reverse = entry.point.reverse,
            .halt = ends || m_itinerary.isCusp(m_target)};
}

bool Follower::hasReached(const Target& target) const
{
    const Vec2 toGo = target.pos - pos.xy();
    return toGo.length() <= m_bake->settings.driver.acceptRadiusM &&
           (!target.halt || toGo.dot(target.travel) <= thereM);
}

/// A vehicle that faces the wrong way, or is rolling back, is leaving a whole road behind. Hence the gate.
bool Follower::hasPassed(const Target& target) const
{
    const Vec2 toGo = target.pos - pos.xy();
    const bool backing = m_speedMps < 0;
    if (!m_fixes.advance || target.reverse || toGo.dot(backing ? -m_forward : m_forward) >= 0) {
        return false;
    }
    return !m_fixes.gate || (!backing && toGo.length() <= m_bake->settings.driver.gateM);
}

void Follower::advance()
{
    const auto hasNext = [this] { return m_itinerary[m_target].odometerM < endM(); };
    while (hasNext() && (hasReached(target()) || hasPassed(target()))) {
        nextWaypoint();
    }
    m_parked = m_stopM && !hasNext() && m_speedMps == 0 && (m_parked || hasReached(target()));
}

void Follower::nextWaypoint()
{
    ++m_target;
    if (m_itinerary[m_target].turn && !m_itinerary[m_target - 1].turn) {
        snapToNewRoad();
    }
}

/// At a junction it takes up the road ahead from the nearest waypoint. Where the way doubles back, that can
/// be one from the far end.
void Follower::snapToNewRoad()
{
    const DriverSettings& driver = m_bake->settings.driver;
    const std::size_t entry = m_itinerary.endOfLane(m_target);
    const std::size_t last = m_fixes.snapRadius ? m_itinerary.endOfLane(entry + 1) : m_itinerary.last();
    const double furthestM =
        m_fixes.snapRadius ? std::min(endM(), m_itinerary[entry].odometerM + driver.snapRadiusM) : endM();
    double leastM = (m_itinerary[entry].point.pos - pos).length();
    leastM = m_fixes.snapRadius ? std::min(leastM, driver.snapRadiusM) : leastM;
    // A turn round is the only way to face along the road back, however near that is.
    if (m_fixes.snapRadius && m_itinerary.travelTo(entry + 1).dot(m_forward) < -0.5) {
        return;
    }
    for (std::size_t i = entry + 1; i <= last && m_itinerary[i].odometerM <= furthestM; ++i) {
        const double gapM = (m_itinerary[i].point.pos - pos).length();
        if (!m_itinerary[i].turn && gapM < leastM) {
            leastM = gapM;
            m_target = i;
        }
    }
}

/// The fastest from which it can still slow for each waypoint ahead.
double Follower::laneSpeedMps(double seconds) const
{
    const double fromM = m_odometerM + std::abs(m_speedMps) * seconds;
    double limitMps = m_here.point.speedMps;
    for (std::size_t i = m_itinerary.indexAt(m_odometerM); i <= m_itinerary.last(); ++i) {
        const ItineraryPoint& entry = m_itinerary[i];
        const double brakingMps = speedToStopIn(entry.odometerM - fromM);
        if (brakingMps >= limitMps) {
            break;
        }
        const double thereMps = entry.point.speedMps;
        limitMps = std::min(limitMps, std::sqrt(thereMps * thereMps + brakingMps * brakingMps));
    }
    return limitMps;
}

void Follower::steer(double seconds)
{
    keepCruising();
    advance();
    const DriverSettings& driver = m_bake->settings.driver;
    const Target next = target();
    const double gear = next.reverse ? -1 : 1;
    const Vec2 toGo = next.pos - pos.xy();
    // Aiming at a point that is almost under the car would swing it about, so it aims on down the lane.
    const double beyondM = next.halt ? std::max(driver.acceptRadiusM - toGo.length(), 0.0) : 0;
    m_wantedTurn = angleBetween(m_forward * gear, toGo + next.travel * beyondM);

    const double laneMps = laneSpeedMps(seconds);
    // A halt cannot be given up, so the circle must be tight enough to pass through it.
    const double circleM =
        next.halt ? std::clamp(toGo.length() / 2, tightestCircleM, widestCircleM) : widestCircleM;
    const double circlingMps = fromDegrees(driver.turnRateDegPerS) * circleM;
    double speedMps = std::min({laneMps, clearMps, std::max(circlingMps, laneMps * std::cos(m_wantedTurn))});
    if (std::abs(m_wantedTurn) < headingForIt) {
        // Coming at its lane from the side, it slows to round the corner within the accept radius.
        const double halfCorner = std::abs(angleBetween(toGo, next.travel)) / 2;
        const double radiusM =
            std::max(driver.acceptRadiusM / std::max(std::tan(halfCorner), 1e-3), tightestCircleM);
        speedMps = std::min(speedMps, std::hypot(fromDegrees(driver.turnRateDegPerS) * radiusM,
                                                 speedToStopIn(toGo.length() - driver.acceptRadiusM)));
    }
    const double runM = std::abs(m_speedMps) * seconds;
    const double toHaltM = toGo.length() + (next.halt ? 0 : endM() - next.odometerM);
    speedMps = std::min({speedMps, speedToStopIn(std::max(toHaltM - runM, thereM / 2)),
                         speedToStopIn(holdM - m_odometerM - runM)});
    m_wantedMps = m_parked || (next.halt && hasReached(next)) ? 0 : speedMps * gear;
}

void Follower::move(double seconds)
{
    const Settings& settings = m_bake->settings;
    // It must stop before it can change direction.
    const double gear = std::copysign(1.0, m_speedMps != 0 ? m_speedMps : m_wantedMps);
    const double before = std::abs(m_speedMps);
    const double after =
        std::clamp(m_wantedMps * gear, std::max(0.0, before - settings.cab.brakingMps2 * seconds),
                   before + settings.driver.accelerationMps2 * seconds);
    m_speedMps = after == 0 ? 0 : after * gear;
    const double stepM = (before + after) / 2 * seconds;
    if (stepM == 0) {
        return;
    }
    const double mostTurn =
        std::min(fromDegrees(settings.driver.turnRateDegPerS) * seconds, stepM / tightestCircleM);
    const double turn = std::clamp(m_wantedTurn, -mostTurn, mostTurn);
    m_forward = direction(m_forward.heading() + turn);
    pos = pos + atHeight(m_forward * (stepM * gear), 0);

    // The wheels only show the turn, and are eased as an animation would ease them.
    const double lock = fullLock(settings.cab);
    const double shown = std::clamp(std::atan(settings.cab.wheelbaseM * turn * gear / stepM), -lock, lock);
    const double swing = fromDegrees(settings.cab.steeringDegPerS) * seconds;
    m_steering = std::clamp(shown, m_steering - swing, m_steering + swing);

    const bool pullsIn =
        m_stopM && !isUnderWay() && *m_stopM - m_odometerM < pullInM + std::abs(m_nudgeM) / offsetSlope;
    const double shiftM = offsetSlope * stepM;
    m_offsetM =
        std::clamp(pullsIn && swerveM == 0 ? m_nudgeM : swerveM, m_offsetM - shiftM, m_offsetM + shiftM);
    trackProgress();
}

void Follower::driveAt(double speedMps, double seconds)
{
    steer(seconds);
    m_speedMps = speedMps;
    m_wantedMps = speedMps;
    move(seconds);
}

/// It believes that it is as far short of its waypoint as it is away from it, up to a point.
void Follower::trackProgress()
{
    const DriverSettings& driver = m_bake->settings.driver;
    const Target next = target();
    const double leadM = driver.acceptRadiusM + m_bake->settings.roads.waypointSpacingM + driver.gateM;
    m_odometerM = std::max(m_odometerM, next.odometerM - std::min(distance(pos.xy(), next.pos), leadM));
    m_here = m_itinerary.at(m_odometerM);
    m_itinerary.forgetBefore(std::min(m_odometerM, next.odometerM));
}

bool Follower::isLost() const
{
    constexpr double lostM = 10;
    return distance(pos.xy(), m_here.pos()) > lostM;
}

/// Its way is settled as far as it needs to brake and pull in, through the crossings that it has claimed, and
/// to the end of any turn there.
double Follower::openingM() const
{
    if (m_parked) {
        return *m_stopM;
    }
    const double settledM = std::max({m_itinerary[m_target].odometerM, clearedToM,
                                      m_odometerM + stoppingM() + 2 * m_bake->settings.cab.lengthM});
    const std::size_t index = m_itinerary.indexAt(settledM);
    constexpr double insideM = 0.001;
    return m_itinerary[index].turn ? m_itinerary[m_itinerary.endOfLane(index)].odometerM + insideM
                                   : std::min(settledM, m_itinerary.back().odometerM);
}

Opening Follower::opening() const
{
    if (m_parked) {
        return {.from = m_goal};
    }
    const ItineraryPoint entry = m_itinerary.at(openingM());
    return {{entry.edge, entry.point.alongM},
            entry.state,
            m_itinerary.secondsBetween(m_odometerM, entry.odometerM)};
}

/// The route must start on the itinerary's last edge.
void Follower::follow(const Route& route, bool stops)
{
    for (const Move move : route.moves) {
        m_itinerary.extend(move);
    }
    m_goal = route.to;
    m_lastEdgeFromM = m_itinerary.back().laneFromM();
    if (stops) {
        m_stopM = m_lastEdgeFromM + std::max(route.to.alongM, 0.001);
    }
}

void Follower::send(const Route& route, std::optional<double> nudgeM)
{
    const double fromM = openingM();
    release();
    m_itinerary.cutAfterEdgeOf(m_itinerary.indexAt(fromM));
    const std::size_t junction = m_itinerary.last();
    follow(route, nudgeM.has_value());
    if (nudgeM) {
        m_nudgeM = *nudgeM * sideSign(m_bake->settings.rules.driveOn);
    }
    // The route is planned from the junction ahead. Taken up at once, it leaves out the road that leads
    // there.
    if (!m_fixes.rerouteAtJunction && !route.moves.empty()) {
        m_target = junction + 1;
        m_odometerM = m_itinerary[m_target].odometerM;
        m_here = m_itinerary.at(m_odometerM);
    }
}

void Follower::release()
{
    if (m_parked) {
        aimAtPieceOf(*m_stopM);
    }
    m_parked = false;
    m_stopM.reset();
    m_lastEdgeFromM = 0;
}

void Follower::divert(std::span<const Move> moves, const std::optional<Route>& onward)
{
    m_itinerary.cutAfterEdgeOf(m_itinerary.indexAt(clearedToM));
    m_target = std::min(m_target, m_itinerary.last());
    for (const Move move : moves) {
        m_itinerary.extend(move);
    }
    if (onward) {
        follow(*onward, m_stopM.has_value());
    }
}

std::optional<LanePoint> Follower::goal() const
{
    return m_stopM || isUnderWay() ? std::optional(m_goal) : std::nullopt;
}

Sample Follower::sample() const
{
    return {.pos = pos,
            .heading = m_forward.heading(),
            .speedMps = m_speedMps,
            .steering = m_steering,
            .edge = m_here.edge,
            .turn = m_here.turn,
            .offsetM = m_offsetM};
}

Outlook Follower::outlook() const
{
    Outlook outlook{.path = {pos},
                    .secondsToStop = m_stopM ? m_itinerary.secondsBetween(m_odometerM, *m_stopM) : 0,
                    .aim = atHeight(target().pos, m_itinerary[m_target].point.pos.z),
                    .limitMps = m_here.point.speedMps};
    for (std::size_t i = m_target; i <= m_itinerary.last() && m_itinerary[i].odometerM < endM(); ++i) {
        outlook.path.push_back(m_itinerary[i].point.pos);
    }
    outlook.path.push_back(m_itinerary.at(endM()).point.pos);
    return outlook;
}

} // namespace kerbside
