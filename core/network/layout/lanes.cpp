#include "core/network/layout/lanes.h"

#include "core/roads/road_line.h"
#include "core/roads/road_rules.h"
#include "core/runtime/base/small_angles.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Where a road's width changes suddenly, its lane moves over by at most this much for each metre.
constexpr double steepestDrift = 0.08;

/// A bend's radius is judged over this distance either side, so that a blip does not slow the road.
constexpr double bendReachM = 3;

/// The curvature of a line that runs `offsetM` to the left of one with this curvature.
double offsetCurvature(double curvature, double offsetM)
{
    return curvature / std::max(1 - curvature * offsetM, 0.1);
}

std::vector<double> cambersOf(const Strip& strip, const Road& road)
{
    // Beyond this a road is a wall, and its lane has no height to speak of.
    constexpr double steepest = 2;
    const RoadLine line(road, 0);
    const std::vector<CentrePoint>& points = strip.drawn.points;
    // A two-way strip may run against its road, so it starts at one end of its part or the other.
    double key = line.keyAt(strip.roadM[0]);
    const double otherKey = line.keyAt(strip.roadM[1]);
    if (planDistance(line.frameAt(otherKey).pos, points[0].pos) <
        planDistance(line.frameAt(key).pos, points[0].pos)) {
        key = otherKey;
    }
    std::vector<double> cambers;
    for (std::size_t i = 0; i < points.size(); ++i) {
        key = line.keyFollowing(points[i].pos.xy(), key);
        const Vec3 right = line.frameAt(key).right;
        const std::size_t next = std::max<std::size_t>(i, 1);
        const Vec2 left = (points[next].pos - points[next - 1].pos).xy().left();
        const double runM = std::copysign(std::max(right.xy().length(), 1e-9), right.xy().dot(left));
        cambers.push_back(std::clamp(right.z / runM, -steepest, steepest));
    }
    return cambers;
}

} // namespace

void shapeStrip(Strip& strip, const Road& road, const Settings& settings, double radiusM)
{
    const std::vector<CentrePoint>& points = strip.drawn.points;
    if (strip.drawn.at(strip.drawn.lengthM() / 2).widthM >= laneCount(road) * leastLaneWidthM(settings)) {
        const auto count = [](int stated) {
            return std::clamp<std::size_t>(static_cast<std::size_t>(stated), 1, mostLanes);
        };
        strip.lanes = {count(road.lanesForward), strip.oneWay ? 1 : count(road.lanesBackward)};
        if (strip.reversed) {
            std::swap(strip.lanes[0], strip.lanes[1]);
        }
    }
    std::vector<double>& offsetsM = strip.laneOffsetsM;
    offsetsM.reserve(points.size());
    for (const CentrePoint& point : points) {
        offsetsM.push_back(laneOffsetM(road, settings, point.widthM));
    }
    const auto ease = [&](std::size_t from, std::size_t to) {
        const double stepM = std::abs(points[to].alongM - points[from].alongM);
        offsetsM[to] = std::min(offsetsM[to], offsetsM[from] + steepestDrift * stepM);
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        ease(i - 1, i);
    }
    for (std::size_t i = points.size() - 1; i > 0; --i) {
        ease(i, i - 1);
    }
    if (std::ranges::any_of(road.points, [](const RoadPoint& point) { return point.bank != 0; })) {
        strip.cambers = cambersOf(strip, road);
    }
    const double widestM = *std::ranges::max_element(offsetsM);
    strip.rounded = roundCorners(strip.drawn, radiusM + widestM);
    for (double& offsetM : offsetsM) {
        offsetM *= sideSign(settings.rules.driveOn);
    }
}

Lane layLane(const Layout& layout, Pass pass, std::size_t number, const std::array<double, 2>& setbacksM,
             const Road& road, const Settings& settings)
{
    const Curve& curve = layout.strips[pass.strip].rounded.curve;
    const double firstM = setbacksM[0];
    const double lastM = curve.lengthM() - setbacksM[1];
    std::vector<double> stations =
        curve.stations(firstM, lastM, settings.roads.waypointSpacingM, waypointSagM);
    if (pass.backward) {
        std::ranges::reverse(stations);
    }
    const double sense = pass.backward ? -1 : 1;

    Lane lane;
    lane.waypoints.reserve(stations.size());
    double previousM = stations[1];
    for (const double stationM : stations) {
        const LaneSpot spot =
            layout.laneAt(pass, pass.backward ? curve.lengthM() - stationM : stationM, number);
        const double nearM = std::max(firstM, stationM - bendReachM);
        const double farM = std::min(lastM, stationM + bendReachM);
        const Bend around = curve.bend(nearM, farM);
        const double mean = std::copysign(around.turning / (farM - nearM), around.sharpest * sense);
        const double radiusM = 1 / std::max(std::abs(offsetCurvature(mean, spot.offsetM)), 1e-9);
        const Bend behind = curve.bend(std::min(previousM, stationM), std::max(previousM, stationM));
        lane.waypoints.push_back({
            .pos = atHeight(spot.pose.pos, spot.z),
            .heading = static_cast<float>(headingOf(spot.pose.forward)),
            .curvature = static_cast<float>(offsetCurvature(behind.sharpest * sense, spot.offsetM)),
            .speedMps = static_cast<float>(roadSpeedMps(road, settings, radiusM)),
            .widthM = static_cast<float>(spot.widthM),
            .kerbM = static_cast<float>(spot.kerbM),
        });
        previousM = stationM;
    }
    lane.measure();
    return lane;
}

std::vector<CentrePoint> roundedCentre(const Strip& strip)
{
    // Close enough that heights and widths, which may change along a straight, are still followed.
    constexpr double spacingM = 8;
    const Curve& curve = strip.rounded.curve;
    std::vector<CentrePoint> centre;
    for (const double stationM : curve.stations(0, curve.lengthM(), spacingM, waypointSagM)) {
        const CentrePoint drawn = strip.drawn.at(strip.rounded.drawnAlongM(stationM));
        centre.push_back({atHeight(curve.at(stationM).pos, drawn.pos.z), stationM, drawn.widthM});
    }
    return centre;
}

} // namespace kerbside
