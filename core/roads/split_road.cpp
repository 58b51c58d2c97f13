#include "core/roads/split_road.h"

#include "core/roads/centreline.h"

#include <algorithm>
#include <ranges>

namespace kerbside {
namespace {

/// A cut this near a point is made at the point.
constexpr double snapM = 0.5;

/// The parameter of a span at a distance. A traced spline's chords are even steps of its parameter.
double parameterAt(const Centreline& line, double startM, double endM, double alongM)
{
    const auto first = static_cast<double>(line.segmentAt(startM + 1e-6));
    const auto last = static_cast<double>(line.segmentAt(endM - 1e-6));
    const std::size_t segment = line.segmentAt(alongM);
    const double fromM = line.points[segment].alongM;
    const double within = (alongM - fromM) / (line.points[segment + 1].alongM - fromM);
    return (static_cast<double>(segment) - first + within) / (last - first + 1);
}

/// The point at parameter `t` between two others, whose tangents are shortened to suit.
RoadPoint pointBetween(RoadPoint& from, RoadPoint& to, double t)
{
    RoadPoint point{.pos = mix(from.pos, to.pos, t), .bank = mix(from.bank, to.bank, t)};
    if (from.widthM || to.widthM) {
        point.widthM =
            from.widthM && to.widthM ? mix(*from.widthM, *to.widthM, t) : (t < 0.5 ? from : to).widthM;
    }
    point.dropM = from.dropM && to.dropM ? mix(*from.dropM, *to.dropM, t) : (t < 0.5 ? from : to).dropM;
    if (from.leave || to.arrive) {
        // De Casteljau's construction, on the span's Bezier handles.
        const Vec3 leave = from.leave.value_or(to.pos - from.pos);
        const Vec3 arrive = to.arrive.value_or(to.pos - from.pos);
        const Vec3 first = from.pos + leave * (1.0 / 3);
        const Vec3 second = to.pos - arrive * (1.0 / 3);
        const Vec3 before = mix(mix(from.pos, first, t), mix(first, second, t), t);
        const Vec3 after = mix(mix(first, second, t), mix(second, to.pos, t), t);
        point.pos = mix(before, after, t);
        point.arrive = (point.pos - before) * 3;
        point.leave = (after - point.pos) * 3;
        from.leave = leave * t;
        to.arrive = arrive * (1 - t);
    }
    return point;
}

/// The index of the point at a distance, which is inserted where there is none.
std::size_t pointAt(Road& road, double alongM)
{
    const TracedRoad traced = traceRoad(road, 0);
    const std::vector<double>& pointsM = traced.pointsM;
    const auto after = std::ranges::lower_bound(pointsM, alongM - snapM);
    const auto index = std::min(static_cast<std::size_t>(after - pointsM.begin()), pointsM.size() - 1);
    if (pointsM[index] > alongM + snapM) {
        const double t = parameterAt(traced.line, pointsM[index - 1], pointsM[index], alongM);
        const RoadPoint point = pointBetween(road.points[index - 1], road.points[index], t);
        road.points.insert(road.points.begin() + static_cast<std::ptrdiff_t>(index), point);
    }
    return index;
}

} // namespace

std::vector<Road> splitRoad(Road road, const std::vector<double>& cutsM, NodeKey& freeKey)
{
    const auto join = [&freeKey](RoadPoint& point) { point.node = point.node ? *point.node : freeKey++; };
    if (road.closed && !cutsM.empty()) {
        join(road.points.front());
        road.points.push_back(road.points.front());
        road.closed = false;
    }
    // From the far end, so that the distances still to be cut at do not change.
    std::vector<Road> pieces;
    for (const double cutM : std::views::reverse(cutsM)) {
        const std::size_t index = pointAt(road, cutM);
        join(road.points[index]);
        pieces.insert(pieces.begin(), road);
        std::vector<RoadPoint>& beyond = pieces.front().points;
        beyond.erase(beyond.begin(), beyond.begin() + static_cast<std::ptrdiff_t>(index));
        road.points.resize(index + 1);
    }
    pieces.insert(pieces.begin(), std::move(road));
    return pieces;
}

void reverseRoad(Road& road)
{
    std::ranges::reverse(road.points);
    std::swap(road.lanesForward, road.lanesBackward);
    for (RoadPoint& point : road.points) {
        const std::optional<Vec3> leave = point.leave;
        point.leave = point.arrive ? std::optional(-*point.arrive) : std::nullopt;
        point.arrive = leave ? std::optional(-*leave) : std::nullopt;
        point.bank = -point.bank;
    }
}

} // namespace kerbside
