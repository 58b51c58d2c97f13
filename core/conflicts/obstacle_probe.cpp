#include "core/conflicts/obstacle_probe.h"

#include <algorithm>
#include <optional>

namespace kerbside {
namespace {

std::vector<Box> boxesOf(const std::vector<Obstacle>& obstacles)
{
    std::vector<Box> boxes;
    boxes.reserve(obstacles.size());
    for (const Obstacle& obstacle : obstacles) {
        boxes.push_back(Box::around(obstacle.pos.xy(), obstacle.radiusM));
    }
    return boxes;
}

bool touches(const Obstacle& obstacle, Vec3 road, const ProbeSettings& probe)
{
    const double z = road.z + probe.heightM;
    const double aboveM = std::max({obstacle.pos.z - z, z - obstacle.pos.z - obstacle.heightM, 0.0});
    const double besideM = std::max(planDistance(road, obstacle.pos) - obstacle.radiusM, 0.0);
    return std::hypot(aboveM, besideM) < probe.radiusM;
}

std::optional<Swerve> swerveFor(const Obstacle& obstacle, const Lane& lane, const DrivingSettings& settings)
{
    const double alongM = lane.nearest(obstacle.pos.xy()).alongM;
    const Waypoint point = lane.at(alongM);
    if (!touches(obstacle, point.pos, settings.probe)) {
        return std::nullopt;
    }
    const Vec2 forward = direction(point.heading);
    const Vec2 towards = (obstacle.pos - point.pos).xy();
    const double leftM = forward.cross(towards);
    const double wantedM = obstacle.radiusM + settings.cab.widthM / 2 + passingClearanceM;
    const auto shortfallM = [&](double offsetM) {
        return std::max(wantedM - std::abs(offsetM - leftM), 0.0);
    };
    const double onLeftM = clampSwerve(leftM + wantedM, point, settings);
    const double onRightM = clampSwerve(leftM - wantedM, point, settings);
    const auto costOf = [&](double offsetM) { return 100 * shortfallM(offsetM) + std::abs(offsetM); };
    const double offsetM = costOf(onLeftM) < costOf(onRightM) ? onLeftM : onRightM;

    Swerve swerve = Swerve::round(alongM + forward.dot(towards), obstacle.radiusM, offsetM, settings.cab);
    swerve.blocked = shortfallM(offsetM) > passingClearanceM;
    return swerve;
}

} // namespace

ObstacleProbe::ObstacleProbe(const Level& level, const Settings& settings)
    : m_obstacles(level.obstacles), m_settings(settings.driving()), m_index(boxesOf(level.obstacles))
{
}

std::vector<Swerve> ObstacleProbe::swervesOn(const Lane& lane) const
{
    std::vector<Swerve> swerves;
    if (!hasObstacles()) {
        return swerves;
    }
    Box bounds;
    for (const Waypoint& point : lane.waypoints) {
        bounds.include(point.pos.xy());
    }
    std::vector<std::size_t> nearby;
    m_index.search(bounds.grown(m_settings.probe.radiusM), nearby);
    for (const std::size_t index : nearby) {
        if (const auto swerve = swerveFor(m_obstacles[index], lane, m_settings)) {
            swerves.push_back(*swerve);
        }
    }
    return swerves;
}

} // namespace kerbside
