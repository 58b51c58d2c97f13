#include "importers/common/doors.h"

#include "core/level/names.h"

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

/// A road further off than this says nothing about which way a house faces.
constexpr double facingReachM = 120;

Vec2 middleOf(const Wall& wall)
{
    return mix(wall.from, wall.to, 0.5);
}

} // namespace

DoorFinder::DoorFinder(const Table<RoadId, Road>& roads)
{
    std::vector<Box> boxes;
    for (const Road& road : roads) {
        if (road.roadClass == RoadClass::Motorway) {
            continue;
        }
        std::set<std::string> keys{nameKey(road.name)};
        for (const std::string& name : road.otherNames) {
            keys.insert(nameKey(name));
        }
        const std::size_t first = m_spans.size();
        const std::size_t count = road.points.size();
        for (std::size_t index = 1; index < count + (road.closed ? 1 : 0); ++index) {
            m_spans.emplace_back(road.points[index - 1].pos, road.points[index % count].pos);
            boxes.emplace_back().include(m_spans.back().first.xy());
            boxes.back().include(m_spans.back().second.xy());
        }
        for (const std::string& key : keys) {
            m_runsOfStreet[key].emplace_back(first, m_spans.size());
        }
    }
    m_runsOfStreet.erase("");
    m_index = BoxIndex(boxes);
}

std::optional<Vec3> DoorFinder::nearestAmong(Vec2 centre, const std::vector<std::size_t>& spans,
                                             double reachM) const
{
    std::optional<Vec3> nearest;
    for (const std::size_t index : spans) {
        const auto& [from, to] = m_spans[index];
        const Vec3 point = mix(from, to, nearestFraction(from.xy(), to.xy(), centre));
        if (distance(point.xy(), centre) < reachM) {
            reachM = distance(point.xy(), centre);
            nearest = point;
        }
    }
    return nearest;
}

std::optional<Vec3> DoorFinder::nearestOnStreet(Vec2 centre, const std::string& street) const
{
    const auto found = m_runsOfStreet.find(nameKey(street));
    if (found == m_runsOfStreet.end()) {
        return std::nullopt;
    }
    const auto isOnAnotherStreet = [&runs = found->second](std::size_t span) {
        const auto run = std::ranges::upper_bound(runs, span, {}, &SpanRun::second);
        return run == runs.end() || span < run->first;
    };
    std::vector<std::size_t> spans;
    for (const double reachM : {facingReachM / 4, facingReachM}) {
        m_index.search(Box::around(centre, reachM), spans);
        std::erase_if(spans, isOnAnotherStreet);
        if (const auto nearest = nearestAmong(centre, spans, reachM)) {
            return nearest;
        }
    }
    return std::nullopt;
}

double DoorFinder::distanceToStreetM(Vec2 point, const std::string& street) const
{
    const std::optional<Vec3> nearest = nearestOnStreet(point, street);
    return nearest ? distance(nearest->xy(), point) : facingReachM;
}

std::optional<Vec3> DoorFinder::nearestOnAnyRoad(Vec2 centre) const
{
    std::vector<std::size_t> spans;
    // The last reach is for grounds so large that their centre is far from any road.
    for (const double reachM : {facingReachM / 4, facingReachM, facingReachM * 8}) {
        m_index.search(Box::around(centre, reachM), spans);
        if (const auto nearest = nearestAmong(centre, spans, reachM)) {
            return nearest;
        }
    }
    return std::nullopt;
}

double DoorFinder::heightNear(Vec2 door) const
{
    return nearestOnAnyRoad(door).value_or(Vec3{}).z;
}

Vec2 DoorFinder::door(const std::vector<Wall>& walls, const std::string& street) const
{
    Box box;
    for (const Wall& wall : walls) {
        box.include(wall.from);
        box.include(wall.to);
    }
    auto road = nearestOnStreet(box.centre(), street);
    road = road ? road : nearestOnAnyRoad(box.centre());
    const Vec2 target = road ? road->xy() : box.centre();
    return middleOf(
        std::ranges::min(walls, {}, [target](const Wall& wall) { return distance(middleOf(wall), target); }));
}

} // namespace kerbside
