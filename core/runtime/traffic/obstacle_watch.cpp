#include "core/runtime/traffic/obstacle_watch.h"

#include "core/runtime/traffic/following.h"
#include "core/runtime/traffic/obstacle_lanes.h"

#include <array>

namespace kerbside::runtime {
namespace {

/// Slower than this, an obstacle will not be out of the way soon.
constexpr double slowMps = 1;
/// A driver looks this far into the future of something that moves.
constexpr std::array<double, 4> foreseenS{0.5, 1, 1.5, 2.25};

auto stancesOf(const Cab& cab, const Town& town)
{
    return [&](double odometerM) { return cab.stanceAt(odometerM, town); };
}

std::optional<double> sweepCourse(const TrafficState& traffic, const Cab& cab, double fromM, double toM,
                                  const HostObstacle& obstacle, const Outline& outline)
{
    const CabSettings& size = cab.size(traffic.town);
    const double reachM = std::abs(toM - cab.bodyAtM()) + 2 * size.lengthM + outline.furthestReachM();
    if (distance(cab.body.pose.pos, outline.pose.pos) > reachM) {
        return std::nullopt;
    }
    return sweep(stancesOf(cab, traffic.town), fromM, toM, obstacle, outline, size);
}

/// Where something that crosses or comes the other way will be in the cab's path, if the cab can still stop
/// there.
std::optional<double> foreseenTouchM(const TrafficState& traffic, const Cab& cab, double toM,
                                     const HostObstacle& obstacle)
{
    const double nowM = cab.course.odometerM();
    const double speedMps = cab.body.speedMps;
    const double stopsM = nowM + speedMps * speedMps / (2 * cab.size(traffic.town).brakingMps2);
    const bool isBehind = (obstacle.outline.pose.pos - cab.body.pose.pos).dot(cab.body.pose.forward) < 0;
    if (obstacle.velocity == Vec2() || isBehind) {
        return std::nullopt;
    }
    std::optional<double> first;
    for (const double seconds : foreseenS) {
        const std::optional<double> touchM =
            sweepCourse(traffic, cab, nowM, first.value_or(toM), obstacle, obstacle.outlineIn(seconds));
        first = touchM && *touchM >= stopsM ? touchM : first;
    }
    return first;
}

std::optional<Obstruction> obstructionBy(const TrafficState& traffic, const Cab& cab, double toM,
                                         const HostObstacle& obstacle)
{
    const double gapM = traffic.town.settings.fleet.gapM;
    const std::optional<double> touchM =
        sweepCourse(traffic, cab, cab.course.odometerM(), toM, obstacle, obstacle.outline);
    const Vec2 ahead = touchM ? direction(cab.course.at(*touchM).heading) : Vec2();
    const double awayMps = std::max(obstacle.velocity.dot(ahead), 0.0);
    if (awayMps == 0) {
        if (const std::optional<double> soonM =
                foreseenTouchM(traffic, cab, touchM.value_or(toM), obstacle)) {
            return Obstruction{obstacle.id, *soonM, *soonM - gapM};
        }
    }
    if (!touchM) {
        return std::nullopt;
    }
    Obstruction found{obstacle.id, *touchM, *touchM - gapM, awayMps};
    const Course::Leg& leg = cab.course.legAt(*touchM);
    if (const std::optional<Swerve> swerve =
            leg.turn || cab.pass || cab.isChangingLane()
                ? std::nullopt
                : swerveRoundObstacle(traffic, leg.lane, obstacle, cab.settings(traffic.town))) {
        // It hangs back far enough to pull out.
        found.swerve = swerve->movedBy(leg.fromM);
        found.waitM = std::min(found.waitM, found.swerve->fromM());
    }
    // Something beyond its stop matters only if the cab would be left too close to get round it.
    const bool stopsFirst = cab.stopAtM && *cab.stopAtM <= (found.swerve ? found.waitM : *touchM);
    return stopsFirst ? std::nullopt : std::optional(found);
}

} // namespace

bool isNearObstacle(const TrafficState& traffic, const Cab& cab)
{
    // Anything further off leaves a driver several seconds to notice it in.
    constexpr double noticeS = 3;
    const CabSettings& size = cab.size(traffic.town);
    const double speedMps = std::abs(cab.body.speedMps);
    const double reachM = brakingM(speedMps, size) + noticeS * speedMps + 2 * size.lengthM;
    return std::ranges::any_of(traffic.obstacles, [&](const HostObstacle& obstacle) {
        return distance(cab.body.pose.pos, obstacle.outline.pose.pos) <
               reachM + obstacle.outline.furthestReachM() + noticeS * obstacle.velocity.length();
    });
}

void watchForObstacles(TrafficState& traffic, VehicleId id)
{
    const Cab& cab = traffic.cabs[id];
    RoadUser& user = traffic.users[id];
    const double nowM = cab.course.odometerM();
    const double toM = std::max(nowM, std::min(user.lookToM, cab.course.endM()));
    const auto allowedMps = [&](const Obstruction& one) {
        // The distance settles it between two that both allow no speed at all.
        return std::pair(speedBehindMps(one.waitM - nowM, one.awayMps, cab.settings(traffic.town)),
                         one.touchM);
    };
    std::optional<Obstruction> worst;
    for (const HostObstacle& obstacle : traffic.obstacles) {
        const std::optional<Obstruction> one = obstructionBy(traffic, cab, toM, obstacle);
        if (one && (!worst || allowedMps(*one) < allowedMps(*worst))) {
            worst = one;
        }
    }
    if (worst) {
        const bool isSame = user.obstruction && user.obstruction->obstacle == worst->obstacle;
        worst->since = isSame ? user.obstruction->since : traffic.now;
    }
    user.obstruction = worst;
}

bool meetsSlowObstacle(const TrafficState& traffic, const Cab& cab, double toM)
{
    const double roomToM = std::min(
        {toM + traffic.town.settings.fleet.gapM, cab.stopAtM.value_or(unlimited), cab.course.endM()});
    return std::ranges::any_of(traffic.obstacles, [&](const HostObstacle& obstacle) {
        return obstacle.velocity.length() < slowMps &&
               sweepCourse(traffic, cab, cab.course.odometerM(), std::max(roomToM, cab.course.odometerM()),
                           obstacle, obstacle.outline);
    });
}

std::optional<double> firstTouchM(const TrafficState& traffic, const Cab& cab, double fromM, double toM)
{
    std::optional<double> first;
    for (const HostObstacle& obstacle : traffic.obstacles) {
        const std::optional<double> touchM =
            sweepCourse(traffic, cab, fromM, first.value_or(toM), obstacle, obstacle.outline);
        first = touchM ? touchM : first;
    }
    return first;
}

} // namespace kerbside::runtime
