#include "core/runtime/network/lane.h"

#include <algorithm>
#include <limits>

namespace kerbside {

std::size_t Lane::segmentAt(double alongM) const
{
    const auto after =
        std::upper_bound(waypoints.begin() + 1, waypoints.end() - 1, alongM,
                         [](double along, const Waypoint& point) { return along < point.alongM; });
    return static_cast<std::size_t>(after - waypoints.begin()) - 1;
}

Waypoint Lane::at(double alongM) const
{
    return at(alongM, segmentAt(alongM));
}

Waypoint Lane::at(double alongM, std::size_t segment) const
{
    const Waypoint& a = waypoints[segment];
    const Waypoint& b = waypoints[segment + 1];
    const double spanM = b.alongM - a.alongM;
    const double fraction = spanM > 0 ? std::clamp((alongM - a.alongM) / spanM, 0.0, 1.0) : 0;
    return {.pos = mix(a.pos, b.pos, fraction),
            .alongM = mix(a.alongM, b.alongM, fraction),
            .afterS = mix(a.afterS, b.afterS, fraction),
            .heading = static_cast<float>(a.heading + wrapAngle(b.heading - a.heading) * fraction),
            .curvature = b.curvature,
            .speedMps = mix(a.speedMps, b.speedMps, fraction),
            .widthM = mix(a.widthM, b.widthM, fraction),
            .kerbM = mix(a.kerbM, b.kerbM, fraction),
            .reverse = b.reverse};
}

LaneMatch Lane::nearest(Vec2 point) const
{
    return nearestAmong(waypoints, point);
}

LaneMatch nearestAmong(std::span<const Waypoint> waypoints, Vec2 point)
{
    LaneMatch best{0, std::numeric_limits<double>::max()};
    for (std::size_t i = 0; i + 1 < waypoints.size(); ++i) {
        const Waypoint& a = waypoints[i];
        const Waypoint& b = waypoints[i + 1];
        const double fraction = nearestFraction(a.pos.xy(), b.pos.xy(), point);
        if (const double gapM = distance(mix(a.pos.xy(), b.pos.xy(), fraction), point);
            gapM < best.distanceM) {
            best = {mix<double>(a.alongM, b.alongM, fraction), gapM};
        }
    }
    return best;
}

double Lane::abreastM(double alongM, const Lane& other) const
{
    const std::size_t segment = segmentAt(alongM);
    const double spanM = waypoints[segment + 1].alongM - waypoints[segment].alongM;
    const double fraction = spanM > 0 ? (alongM - waypoints[segment].alongM) / spanM : 0;
    return mix<double>(other.waypoints[segment].alongM, other.waypoints[segment + 1].alongM, fraction);
}

void Lane::appendPath(double fromM, double toM, std::vector<Vec3>& path) const
{
    const auto add = [&path](Vec3 point) {
        if (path.empty() || (path.back() - point).length() > 1e-3) {
            path.push_back(point);
        }
    };
    add(at(fromM).pos);
    for (std::size_t i = segmentAt(fromM) + 1; i < waypoints.size() && waypoints[i].alongM < toM; ++i) {
        add(waypoints[i].pos);
    }
    add(at(toM).pos);
}

void Lane::measure()
{
    double alongM = 0;
    double afterS = 0;
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
        const Waypoint& before = waypoints[i - 1];
        Waypoint& point = waypoints[i];
        const double stepM = (point.pos - before.pos).length();
        alongM += stepM;
        afterS += 2 * stepM / (before.speedMps + point.speedMps);
        point.alongM = static_cast<float>(alongM);
        point.afterS = static_cast<float>(afterS);
    }
}

} // namespace kerbside
