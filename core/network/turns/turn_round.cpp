#include "core/network/turns/turn_round.h"

#include "core/geometry/connect.h"
#include "core/roads/road_rules.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// A walking pace, which also stands for the time lost at each change of gear.
constexpr double shuntingMps = fromMph(3);
constexpr double loopMps = fromMph(6);
constexpr double waypointStepM = 0.75;

/// The angles that the first and last legs turn through. The reverse leg makes up the half circle.
struct Legs {
    double first = 0;
    double last = 0;
};

/// The legs that end on the opposite lane and keep the wheels nearest the middle of the road.
Legs balancedLegs(double laneOffsetM, double axleRadiusM, double wheelbaseM)
{
    Legs best;
    double leastReachM = std::numeric_limits<double>::max();
    for (int degrees = 30; degrees <= 100; degrees += 2) {
        const double first = fromDegrees(degrees);
        const double lastCosine = 1 - laneOffsetM / axleRadiusM - std::cos(first);
        const double frontM =
            axleRadiusM * (1 - std::cos(first)) + wheelbaseM * std::sin(first) - laneOffsetM;
        const double rearM = axleRadiusM * (1 - lastCosine) - laneOffsetM;
        if (std::abs(lastCosine) < 1 && std::max(frontM, rearM) < leastReachM) {
            leastReachM = std::max(frontM, rearM);
            best = {first, std::acos(lastCosine)};
        }
    }
    return best;
}

Waypoint waypointAt(Pose pose, double curvature, double speedMps, const LaneSpot& road)
{
    return {.pos = atHeight(pose.pos, road.z),
            .heading = static_cast<float>(pose.forward.heading()),
            .curvature = static_cast<float>(curvature),
            .speedMps = static_cast<float>(speedMps),
            .widthM = static_cast<float>(road.widthM),
            .kerbM = static_cast<float>(road.kerbM)};
}

Lane loop(const LaneSpot& from, const LaneSpot& to, const CabSettings& cab)
{
    const double radiusM = steerableRadiusM(cab);
    const std::optional<Curve> gentle = gentleCurve(from.pose, to.pose, radiusM);
    const Curve curve = gentle ? *gentle : shortestCurve(from.pose, to.pose, radiusM);
    const double speedMps = std::min(loopMps, std::sqrt(cab.sidewaysMps2 * radiusM));
    Lane lane;
    for (const double stationM : curve.stations(0, curve.lengthM(), waypointStepM, waypointSagM)) {
        lane.waypoints.push_back(
            waypointAt(curve.at(stationM), curve.arcAt(stationM).curvature, speedMps, from));
    }
    return lane;
}

/// Planned for the rear axle, whose path is the same circle forwards and backwards.
Lane threePointTurn(const LaneSpot& from, double axleRadiusM, const Settings& settings)
{
    const double wheelbaseM = settings.cab.wheelbaseM;
    const Legs legs = balancedLegs(std::abs(from.offsetM), axleRadiusM, wheelbaseM);
    const double lock = -sideSign(settings.rules.driveOn) / axleRadiusM;
    // The three arcs leave the body this far back down the road, so the cab first runs on by as much.
    const double shortM = wheelbaseM + 2 * axleRadiusM * (std::sin(legs.last) - std::sin(legs.first));
    const std::array<std::pair<double, double>, 5> moves{{
        {std::max(shortM, 0.0), 0},
        {axleRadiusM * legs.first, lock},
        {-axleRadiusM * (pi - legs.first - legs.last), -lock},
        {axleRadiusM * legs.last, lock},
        {std::max(-shortM, 0.0), 0},
    }};

    Lane lane{{waypointAt(from.pose, 0, shuntingMps, from)}};
    Pose axle{from.pose.pos - from.pose.forward * (wheelbaseM / 2), from.pose.forward};
    for (const auto& [distanceM, curvature] : moves) {
        const Arc arc{axle, distanceM, curvature};
        const int steps = static_cast<int>(std::ceil(std::abs(distanceM) / waypointStepM - 0.01));
        for (int step = 1; step <= steps; ++step) {
            axle = arc.at(distanceM * step / steps);
            const Pose body{axle.pos + axle.forward * (wheelbaseM / 2), axle.forward};
            lane.waypoints.push_back(waypointAt(body, curvature, shuntingMps, from));
            lane.waypoints.back().reverse = distanceM < 0;
        }
    }
    return lane;
}

} // namespace

TurnRound turnRound(const LaneSpot& from, const LaneSpot& to, const Settings& settings)
{
    const CabSettings& cab = settings.cab;
    const double radiusM = steerableRadiusM(cab);
    const double axleRadiusM = std::sqrt(radiusM * radiusM - cab.wheelbaseM * cab.wheelbaseM / 4);
    // Lanes nearly a full lock apart leave a three-point turn nothing to reverse.
    const bool roomy = from.widthM >= 2 * radiusM + cab.widthM || std::abs(from.offsetM) > 0.9 * axleRadiusM;

    // Where the road is widening, its lanes splay. The turn is planned square to the road.
    LaneSpot square = from;
    square.pose.forward = (from.pose.forward - to.pose.forward).unit();
    TurnRound turn{.kind = roomy ? TurnKind::Loop : TurnKind::ThreePoint,
                   .lane = roomy ? loop(from, to, cab) : threePointTurn(square, axleRadiusM, settings)};
    turn.lane.waypoints.back().pos = atHeight(to.pose.pos, to.z);
    for (const Waypoint& point : turn.lane.waypoints) {
        turn.reachM = std::max(turn.reachM, (point.pos.xy() - from.pose.pos).dot(square.pose.forward));
    }
    turn.lane.measure();
    return turn;
}

} // namespace kerbside
