#include "core/level/rings.h"

#include <algorithm>

namespace kerbside {
namespace {

void addCrossings(std::span<const Vec2> ring, Vec2 from, Vec2 along, std::vector<double>& fractions)
{
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 start = ring[index == 0 ? ring.size() - 1 : index - 1] - from;
        const Vec2 end = ring[index] - from;
        if ((along.cross(start) > 0) != (along.cross(end) > 0)) {
            const double fraction = start.cross(end - start) / along.cross(end - start);
            if (fraction > 0 && fraction < 1) {
                fractions.push_back(fraction);
            }
        }
    }
}

} // namespace

double ringArea(std::span<const Vec2> ring)
{
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index) {
        twice += (ring[index - 1] - ring.front()).cross(ring[index] - ring.front());
    }
    return twice / 2;
}

Box ringBox(std::span<const Vec2> ring)
{
    Box box;
    for (const Vec2 point : ring) {
        box.include(point);
    }
    return box;
}

bool ringContains(std::span<const Vec2> ring, Vec2 point)
{
    bool inside = false;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 from = ring[index == 0 ? ring.size() - 1 : index - 1];
        const Vec2 to = ring[index];
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            inside = !inside;
        }
    }
    return inside;
}

std::optional<double> crossingFraction(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const double sine = (b - a).cross(d - c);
    if (sine == 0) {
        return std::nullopt;
    }
    const double own = (c - a).cross(d - c) / sine;
    const double other = (c - a).cross(b - a) / sine;
    return own >= 0 && own <= 1 && other >= 0 && other <= 1 ? std::optional(own) : std::nullopt;
}

bool ringCrossesItself(std::span<const Vec2> ring)
{
    const std::size_t count = ring.size();
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = one + 2; other < count - (one == 0 ? 1 : 0); ++other) {
            if (crossingFraction(ring[one], ring[one + 1], ring[other], ring[(other + 1) % count])) {
                return true;
            }
        }
    }
    return false;
}

bool areaContains(const Area& area, Vec2 point)
{
    return ringContains(area.outline, point) &&
           std::ranges::none_of(area.holes, [point](const auto& hole) { return ringContains(hole, point); });
}

std::vector<std::pair<double, double>> partsInArea(const Area& area, Vec2 from, Vec2 to)
{
    std::vector<double> cuts;
    addCrossings(area.outline, from, to - from, cuts);
    for (const std::vector<Vec2>& hole : area.holes) {
        addCrossings(hole, from, to - from, cuts);
    }
    std::ranges::sort(cuts);
    std::vector<std::pair<double, double>> parts;
    for (std::size_t index = 0; index <= cuts.size(); ++index) {
        const double first = index == 0 ? 0 : cuts[index - 1];
        const double last = index == cuts.size() ? 1 : cuts[index];
        if (first < last && areaContains(area, mix(from, to, (first + last) / 2))) {
            parts.emplace_back(first, last);
        }
    }
    return parts;
}

std::size_t buildingCount(const Level& level)
{
    return static_cast<std::size_t>(std::ranges::count(level.areas, AreaKind::Building, &Area::kind));
}

} // namespace kerbside
