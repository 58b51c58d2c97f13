#include "core/runtime/traffic/obstacle_lanes.h"

namespace kerbside::runtime {
namespace {

auto stancesOn(const Lane& lane, std::span<const Swerve> swerves, bool shunts, const CabSettings& cab)
{
    return [&lane, swerves, backM = shunts ? 0 : cab.wheelbaseM](double alongM) {
        return stanceOn(lane.at(alongM), swervedOffset({}, swerves, alongM).metres, lane.at(alongM - backM),
                        swervedOffset({}, swerves, alongM - backM).metres);
    };
}

/// Along a lane and across it, left positive.
struct Extent {
    double fromM = 0;
    double toM = 0;
    double rightM = 0;
    double leftM = 0;

    Extent joined(const Extent& other) const
    {
        return {std::min(fromM, other.fromM), std::max(toM, other.toM), std::min(rightM, other.rightM),
                std::max(leftM, other.leftM)};
    }
};

Extent extentOn(const Lane& lane, const Outline& outline)
{
    const Waypoint point = lane.at(lane.nearest(outline.pose.pos).alongM);
    const Vec2 forward = direction(point.heading);
    const Vec2 towards = outline.pose.pos - point.pos.xy();
    const double alongM = point.alongM + forward.dot(towards);
    const double leftM = forward.cross(towards);
    return {alongM - outline.reachM(forward), alongM + outline.reachM(forward),
            leftM - outline.reachM(forward.left()), leftM + outline.reachM(forward.left())};
}

/// With those that stand in the lane too close to it for a cab to pull in between.
Extent extentOfRow(const TrafficState& traffic, const Lane& lane, const HostObstacle& first)
{
    const CabSettings& cab = traffic.town.settings.cab;
    const double betweenM = 6 * cab.lengthM;
    const double bandM = cab.widthM / 2 + touchingM;
    Extent row = extentOn(lane, first.outline);
    for (double toM = -unlimited; toM < row.toM;) {
        toM = row.toM;
        for (const HostObstacle& other : traffic.obstacles) {
            const Waypoint end = lane.at(row.toM);
            if (other.velocity == Vec2() &&
                distance(other.outline.pose.pos, end.pos.xy()) < betweenM + other.outline.furthestReachM()) {
                const Extent its = extentOn(lane, other.outline);
                const bool isInLane =
                    its.rightM < bandM && its.leftM > -bandM && other.isLevelWith(end.pos.z);
                row = isInLane && its.toM > row.fromM ? row.joined(its) : row;
            }
        }
    }
    return row;
}

/// The smaller of the offsets to either side that clear an extent and keep the body on the road.
std::optional<double> offsetRound(const Extent& extent, const Lane& lane, const DrivingSettings& settings)
{
    std::optional<double> best;
    for (const double side : {1.0, -1.0}) {
        double roomM = unlimited;
        for (const double alongM : {extent.fromM, extent.toM}) {
            roomM = std::min(roomM, roomToSwerveM(side, lane.at(alongM), settings));
        }
        const double leastM =
            (side > 0 ? extent.leftM : -extent.rightM) + settings.cab.widthM / 2 + passingClearanceM;
        const double offsetM = std::min(leastM + passingClearanceM, roomM);
        if (offsetM >= leastM && (!best || offsetM < std::abs(*best))) {
            best = side * std::max(offsetM, 0.0);
        }
    }
    return best;
}

/// Makes a swerve long and gentle enough to get past something that is moving along the lane.
bool stretchToOvertake(Swerve& swerve, double awayMps, double limitMps, const CabSettings& cab)
{
    constexpr double leastGainMps = 2;
    const double passingMps = std::min(limitMps, 2 * awayMps + leastGainMps);
    if (passingMps < awayMps + leastGainMps) {
        return false;
    }
    swerve.rampM = std::max(
        swerve.rampM, passingMps * std::sqrt(smoothstepBend * std::abs(swerve.offsetM) / cab.sidewaysMps2));
    // From as far back as a cab may decide to pass, and from rest.
    const double gainM = swerve.overToM - swerve.fromM() + 2 * cab.lengthM + brakingM(passingMps, cab) +
                         passingMps * passingMps / (2 * cab.accelerationMps2);
    swerve.overToM += awayMps * gainM / (passingMps - awayMps);
    return true;
}

} // namespace

std::optional<double> touchOnLaneM(const TrafficState& traffic, LaneId lane, const HostObstacle& obstacle)
{
    const Town& town = traffic.town;
    const CabSettings& cab = town.settings.cab;
    const Lane& line = Lanes(town.network)[lane];
    const double reachM = line.lengthM() + 2 * cab.lengthM + obstacle.outline.furthestReachM();
    if (distance(line.waypoints.front().pos.xy(), obstacle.outline.pose.pos) > reachM) {
        return std::nullopt;
    }
    const TurnId turn = Lanes(town.network).turn(lane);
    const auto stances = stancesOn(line, town.swerves[lane],
                                   turn && town.network.turns[turn].kind == TurnKind::ThreePoint, cab);
    const Stance first = stances(0);
    const bool touchesAtOnce =
        obstacle.isLevelWith(first.z) &&
        Outline{first.pose, cab.lengthM / 2, cab.widthM / 2}.gapToM(obstacle.outline) < touchingM;
    return touchesAtOnce ? 0 : sweep(stances, 0, line.lengthM(), obstacle, obstacle.outline, cab);
}

bool isClearOfObstacles(const TrafficState& traffic, LaneId id, const Swerve& swerve,
                        const DrivingSettings& settings)
{
    const Lane& lane = Lanes(traffic.town.network)[id];
    const auto stances = stancesOn(lane, {&swerve, 1}, false, settings.cab);
    const double toM = std::min(swerve.toM() + settings.fleet.gapM + leastWaitingM, lane.lengthM());
    return std::ranges::none_of(traffic.obstacles, [&](const HostObstacle& obstacle) {
        const Outline& outline = obstacle.outline;
        const double reachM = toM - swerve.fromM() + 2 * settings.cab.lengthM + outline.furthestReachM();
        return distance(lane.at(toM).pos.xy(), outline.pose.pos) < reachM &&
               sweep(stances, swerve.fromM(), toM, obstacle, outline, settings.cab);
    });
}

std::optional<Swerve> swerveRoundObstacle(const TrafficState& traffic, LaneId id,
                                          const HostObstacle& obstacle, const DrivingSettings& settings)
{
    // Nobody overtakes anything quicker than a bicycle, or anything that is wandering across the road.
    constexpr double quickestMps = 5;
    constexpr double mostAcross = 0.3;
    const Lane& lane = Lanes(traffic.town.network)[id];
    const Extent extent = extentOfRow(traffic, lane, obstacle);
    const Waypoint beside = lane.at(extent.fromM);
    const double awayMps = obstacle.velocity.dot(direction(beside.heading));
    const double acrossMps = std::abs(obstacle.velocity.cross(direction(beside.heading)));
    const std::optional<double> offsetM = offsetRound(extent, lane, settings);
    if (!offsetM || awayMps > quickestMps || acrossMps > mostAcross * awayMps) {
        return std::nullopt;
    }
    Swerve swerve =
        Swerve::round((extent.fromM + extent.toM) / 2, (extent.toM - extent.fromM) / 2 + passingClearanceM,
                      *offsetM, settings.cab);
    const bool isQuickEnough =
        awayMps == 0 || stretchToOvertake(swerve, awayMps, beside.speedMps, settings.cab);
    const bool fits = isQuickEnough && hasRoomToPass(traffic, id, swerve) &&
                      isClearOfObstacles(traffic, id, swerve, settings);
    return fits ? std::optional(swerve) : std::nullopt;
}

bool hasRoomToPass(const TrafficState& traffic, LaneId id, const Swerve& swerve)
{
    const double fromM = swerve.fromM() - leastWaitingM;
    const double toM = swerve.toM() + leastWaitingM;
    return fromM >= 0 && toM <= Lanes(traffic.town.network)[id].lengthM() &&
           traffic.map.isOutOfTheWay(id, fromM, toM);
}

} // namespace kerbside::runtime
