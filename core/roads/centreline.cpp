#include "core/roads/centreline.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Closer than this, two points give no direction.
constexpr double sameSpotM = 0.005;

/// Once its corners are rounded, a spline cut into chords this long is within 6 cm of the true one even at
/// the tightest radius that a cab can steer.
constexpr double splineChordM = 1.5;

Vec3 hermite(Vec3 from, Vec3 leave, Vec3 to, Vec3 arrive, double t)
{
    const double t2 = t * t;
    const double t3 = t2 * t;
    return from * (2 * t3 - 3 * t2 + 1) + leave * (t3 - 2 * t2 + t) + to * (3 * t2 - 2 * t3) +
           arrive * (t3 - t2);
}

void addSpan(Centreline& line, const RoadPoint& from, const RoadPoint& to, double widthM)
{
    const double fromWidthM = from.widthM.value_or(widthM);
    const double toWidthM = to.widthM.value_or(widthM);
    if (from.leave || to.arrive) {
        const Vec3 chord = to.pos - from.pos;
        const Vec3 leave = from.leave.value_or(chord);
        const Vec3 arrive = to.arrive.value_or(chord);
        // The Bezier control polygon is never shorter than its curve.
        const double reachM = (leave.length() + arrive.length() + (chord * 3 - leave - arrive).length()) / 3;
        constexpr double fewestChords = 8;
        constexpr double mostChords = 20'000;
        const auto chords =
            static_cast<int>(std::clamp(reachM / splineChordM + 0.6173, fewestChords, mostChords));
        for (int i = 1; i < chords; ++i) {
            const double t = static_cast<double>(i) / chords;
            line.add(hermite(from.pos, leave, to.pos, arrive, t), mix(fromWidthM, toWidthM, t));
        }
    }
    line.add(to.pos, toWidthM);
}

} // namespace

void Centreline::add(Vec3 pos, double widthM)
{
    if (points.empty()) {
        points.push_back({pos, 0, widthM});
    } else if (const double stepM = planDistance(points.back().pos, pos); stepM > sameSpotM) {
        points.push_back({pos, lengthM() + stepM, widthM});
    }
}

void Centreline::add(const Centreline& other, double fromM, double toM)
{
    points.reserve(points.size() + other.segmentAt(std::max(toM, fromM)) - other.segmentAt(fromM) + 2);
    const CentrePoint first = other.at(fromM);
    add(first.pos, first.widthM);
    for (std::size_t i = other.segmentAt(fromM) + 1;
         i < other.points.size() && other.points[i].alongM < toM - 2 * sameSpotM; ++i) {
        add(other.points[i].pos, other.points[i].widthM);
    }
    const CentrePoint last = other.at(toM);
    add(last.pos, last.widthM);
}

std::size_t Centreline::segmentAt(double alongM) const
{
    const auto after =
        std::upper_bound(points.begin() + 1, points.end() - 1, alongM,
                         [](double along, const CentrePoint& point) { return along < point.alongM; });
    return static_cast<std::size_t>(after - points.begin()) - 1;
}

CentrePoint Centreline::at(double alongM) const
{
    const std::size_t segment = segmentAt(alongM);
    const CentrePoint& a = points[segment];
    const CentrePoint& b = points[segment + 1];
    const double fraction = std::clamp((alongM - a.alongM) / (b.alongM - a.alongM), 0.0, 1.0);
    return {mix(a.pos, b.pos, fraction), mix(a.alongM, b.alongM, fraction),
            mix(a.widthM, b.widthM, fraction)};
}

Centreline Centreline::reversed() const
{
    Centreline backwards{{points.rbegin(), points.rend()}};
    for (CentrePoint& point : backwards.points) {
        point.alongM = lengthM() - point.alongM;
    }
    return backwards;
}

TracedRoad traceRoad(const Road& road, double widthM)
{
    TracedRoad traced;
    traced.line.points.reserve(road.points.size());
    traced.pointsM.reserve(road.points.size());
    traced.nodes.reserve(road.points.size());
    for (std::size_t i = 0; i < road.points.size(); ++i) {
        const RoadPoint& point = road.points[i];
        if (i == 0) {
            traced.line.add(point.pos, point.widthM.value_or(widthM));
        } else {
            addSpan(traced.line, road.points[i - 1], point, widthM);
        }
        traced.pointsM.push_back(traced.line.lengthM());
        if (point.node) {
            traced.nodes.emplace_back(*point.node, traced.line.lengthM());
        }
    }
    if (road.closed && !road.points.empty() &&
        planDistance(road.points.back().pos, road.points[0].pos) > sameSpotM) {
        addSpan(traced.line, road.points.back(), road.points.front(), widthM);
    }
    return traced;
}

} // namespace kerbside
