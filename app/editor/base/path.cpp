#include "app/editor/base/path.h"

#include <algorithm>
#include <limits>

namespace kerbside::editor {
namespace {

CentrePoint between(const CentrePoint& a, const CentrePoint& b, double fraction)
{
    return {mix(a.pos, b.pos, fraction), mix(a.alongM, b.alongM, fraction),
            mix(a.widthM, b.widthM, fraction)};
}

/// The point that ends the segment holding `alongM`.
Path::const_iterator endOfSegment(const Path& path, double alongM)
{
    return std::upper_bound(path.begin() + 1, path.end() - 1, alongM,
                            [](double value, const CentrePoint& point) { return value < point.alongM; });
}

} // namespace

Path pathOf(const Lane& lane)
{
    Path path;
    for (const Waypoint& waypoint : lane.waypoints) {
        path.push_back({waypoint.pos, waypoint.alongM, 0});
    }
    return path;
}

Path pathThrough(const std::vector<Vec3>& points)
{
    Path path;
    for (const Vec3 point : points) {
        path.push_back({point, 0, 0});
    }
    measure(path);
    return path;
}

void measure(Path& path)
{
    for (std::size_t index = 0; index < path.size(); ++index) {
        path[index].alongM =
            index == 0 ? 0 : path[index - 1].alongM + planDistance(path[index - 1].pos, path[index].pos);
    }
}

CentrePoint pointAlong(const Path& path, double alongM)
{
    if (path.size() < 2) {
        return path.front();
    }
    const auto to = endOfSegment(path, alongM);
    const auto from = to - 1;
    const double lengthM = to->alongM - from->alongM;
    return between(*from, *to, lengthM > 0 ? std::clamp((alongM - from->alongM) / lengthM, 0.0, 1.0) : 0);
}

Pose poseAlong(const Path& path, double alongM)
{
    const Vec3 ahead = pointAlong(path, alongM + 0.5).pos - pointAlong(path, alongM - 0.5).pos;
    return {pointAlong(path, alongM).pos.xy(), ahead.xy().unit()};
}

Path partOf(const Path& path, double fromM, double toM)
{
    Path part{pointAlong(path, fromM)};
    if (path.size() >= 2 && fromM < toM) {
        part.insert(part.end(), endOfSegment(path, fromM), endOfSegment(path, toM));
    }
    part.push_back(pointAlong(path, toM));
    return part;
}

Path simplified(const Path& path, double toleranceM)
{
    if (path.size() < 3) {
        return path;
    }
    // Ramer-Douglas-Peucker. The stack holds the ends of the spans still to check, nearest on top.
    Path kept{path.front()};
    std::size_t first = 0;
    std::vector<std::size_t> ends{path.size() - 1};
    while (!ends.empty()) {
        const CentrePoint& from = path[first];
        const CentrePoint& to = path[ends.back()];
        std::size_t worst = first;
        double worstM = toleranceM;
        for (std::size_t index = first + 1; index < ends.back(); ++index) {
            const CentrePoint& point = path[index];
            const CentrePoint onChord =
                between(from, to, nearestFraction(from.pos.xy(), to.pos.xy(), point.pos.xy()));
            const double offM =
                planDistance(onChord.pos, point.pos) + std::abs(onChord.widthM - point.widthM) / 2;
            if (offM > worstM) {
                worst = index;
                worstM = offM;
            }
        }
        if (worst == first) {
            kept.push_back(to);
            first = ends.back();
            ends.pop_back();
        } else {
            ends.push_back(worst);
        }
    }
    return kept;
}

} // namespace kerbside::editor
