#include "core/anchors/road_anchors.h"

#include "core/runtime/base/box.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// An anchor's line keeps this close to its road.
constexpr double anchorErrorM = 0.3;
/// Less of a road than this is an overlap at a junction, not a part worth cutting off.
constexpr double shortestSpanM = 3;

/// Douglas and Peucker's simplification.
std::vector<Vec3> simplified(const std::vector<CentrePoint>& points)
{
    std::vector<Vec3> kept{tidied(points.front().pos)};
    std::vector<std::size_t> ends{points.size() - 1};
    for (std::size_t first = 0; !ends.empty();) {
        const Vec3 a = points[first].pos;
        const Vec3 b = points[ends.back()].pos;
        std::pair<double, std::size_t> furthest{anchorErrorM, 0};
        for (std::size_t i = first + 1; i < ends.back(); ++i) {
            const Vec3 foot = mix(a, b, nearestFraction(a.xy(), b.xy(), points[i].pos.xy()));
            furthest = std::max(furthest, {(foot - points[i].pos).length(), i});
        }
        if (furthest.second != 0) {
            ends.push_back(furthest.second);
        } else {
            kept.push_back(tidied(b));
            first = ends.back();
            ends.pop_back();
        }
    }
    return kept;
}

/// A spline stays within its Bezier handles.
Box boxOf(const Road& road)
{
    Box box;
    for (const RoadPoint& point : road.points) {
        box.include((point.pos + point.leave.value_or(Vec3()) * (1.0 / 3)).xy());
        box.include((point.pos - point.arrive.value_or(Vec3()) * (1.0 / 3)).xy());
        box.include(point.pos.xy());
    }
    return box;
}

/// 1 where a road runs along the anchor at this distance, -1 where it runs against it, and 0 where it is
/// somewhere else.
int agreementAt(const Centreline& road, double alongM, const Centreline& anchor, double acrossM)
{
    constexpr double parallelCosine = 0.8;
    const Vec3 pos = road.at(alongM).pos;
    const Vec2 forward = directionOn(road.points, alongM);
    for (std::size_t i = 1; i < anchor.points.size(); ++i) {
        const Vec3 a = anchor.points[i - 1].pos;
        const Vec3 b = anchor.points[i].pos;
        const Vec3 foot = mix(a, b, nearestFraction(a.xy(), b.xy(), pos.xy()));
        const double cosine = (b - a).xy().unit().dot(forward);
        if (planDistance(foot, pos) <= acrossM && std::abs(foot.z - pos.z) <= sameGroundM &&
            std::abs(cosine) >= parallelCosine) {
            return cosine > 0 ? 1 : -1;
        }
    }
    return 0;
}

/// A span must end where the road does or where the anchor does. One that merely drifts away is a slip road.
std::optional<double> spanEndM(const Centreline& road, double roughM, const Centreline& anchor,
                               double acrossM)
{
    const double reachM = 2 * acrossM;
    std::optional<double> endM;
    for (const Vec3 end : {anchor.points.front().pos, anchor.points.back().pos}) {
        const CentrePoint foot = nearestOn(road.points, end.xy(), roughM - reachM, roughM + reachM);
        if (planDistance(foot.pos, end) <= acrossM &&
            std::abs(foot.alongM - roughM) <= (endM ? std::abs(*endM - roughM) : reachM)) {
            endM = foot.alongM;
        }
    }
    return endM || (roughM > 0 && roughM < road.lengthM()) ? endM : roughM;
}

void addSpansAlong(RoadId id, const Centreline& road, const Centreline& anchor, double acrossM,
                   std::vector<RoadSpan>& spans)
{
    const int steps = static_cast<int>(road.lengthM()) + 1;
    const auto alongM = [&](int step) {
        return step == steps ? road.lengthM() : road.lengthM() * step / steps;
    };
    for (int first = 0; first <= steps; ++first) {
        int last = first;
        int agreement = agreementAt(road, alongM(first), anchor, acrossM);
        if (agreement == 0) {
            continue;
        }
        while (const int next = last < steps ? agreementAt(road, alongM(last + 1), anchor, acrossM) : 0) {
            agreement += next;
            ++last;
        }
        std::optional<double> fromM = spanEndM(road, alongM(first), anchor, acrossM);
        std::optional<double> toM = spanEndM(road, alongM(last), anchor, acrossM);
        first = last;
        if (fromM && toM &&
            *toM - *fromM > std::min({shortestSpanM, road.lengthM() / 2, anchor.lengthM() / 2})) {
            spans.push_back({id, *fromM < shortestSpanM ? 0 : *fromM,
                             *toM > road.lengthM() - shortestSpanM ? road.lengthM() : *toM, agreement < 0});
        }
    }
}

/// The span on a road with the anchor's id, where it is near enough to be the same road moved or reshaped.
std::optional<RoadSpan> movedSpan(RoadId id, const Centreline& road, const Centreline& anchor, bool whole,
                                  double furthestM)
{
    constexpr int samples = 16;
    double apartM = 0;
    double agreement = 0;
    for (int i = 0; i < samples; ++i) {
        const CentrePoint point = anchor.at(anchor.lengthM() * (i + 0.5) / samples);
        const CentrePoint foot = nearestOn(road.points, point.pos.xy());
        apartM += (foot.pos - point.pos).length() / samples;
        agreement +=
            directionOn(road.points, foot.alongM).dot(directionOn(anchor.points, point.alongM)) / samples;
    }
    // A road that crosses the old one is near it too.
    if (apartM > furthestM || std::abs(agreement) < 0.5) {
        return std::nullopt;
    }
    const auto [fromM, toM] = std::minmax({nearestOn(road.points, anchor.points.front().pos.xy()).alongM,
                                           nearestOn(road.points, anchor.points.back().pos.xy()).alongM});
    if (!whole && toM - fromM < anchor.lengthM() / 2) {
        return std::nullopt;
    }
    return RoadSpan{id, whole ? 0 : fromM, whole ? road.lengthM() : toM, agreement < 0};
}

/// Lets the road that still has the anchor's id and name have its say, given what lies along the anchor.
void followId(const Level& level, const RoadAnchor& anchor, const Centreline& line,
              std::vector<RoadSpan>& spans)
{
    const auto isNamesake = [&](const Road& road) {
        return !anchor.name.empty() && road.name == anchor.name;
    };
    const auto renamed = [&](const RoadSpan& span) { return level.roads[span.road].name != anchor.name; };
    // Where only one road has the name, it is that road however far it has gone.
    const bool unmistakable = anchor.whole && std::ranges::count_if(level.roads, isNamesake) == 1;
    for (const RoadId id : level.roads.ids()) {
        const Road& road = level.roads[id];
        const Centreline own = road.id == anchor.id && road.name == anchor.name ? lineOf(road) : Centreline();
        if (own.points.size() < 2) {
            continue;
        }
        if (const auto span = std::ranges::find(spans, id, &RoadSpan::road); span != spans.end()) {
            const RoadSpan grown{id, 0, own.lengthM(), span->reversed};
            if (anchor.whole && own.lengthM() < 1.5 * line.lengthM()) {
                std::erase_if(spans, [id](const RoadSpan& other) { return other.road == id; });
                spans.push_back(grown);
            }
        } else if (std::ranges::all_of(spans, renamed)) {
            const double furthestM = unmistakable ? std::numeric_limits<double>::max() : furthestMoveM;
            if (const std::optional<RoadSpan> moved = movedSpan(id, own, line, anchor.whole, furthestM)) {
                spans = {*moved};
            }
        }
    }
}

} // namespace

Vec3 tidied(Vec3 point)
{
    const auto tidy = [](double metres) { return std::round(metres * 1000) / 1000 + 0.0; };
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

double sameGroundForM(const Road& road, std::string_view anchorId)
{
    const auto isCarriageway = [](std::string_view id) {
        return id.ends_with(":forward") || id.ends_with(":backward");
    };
    // The second piece of the road "7" is "7.2".
    const auto wholeRoad = [](std::string_view id) { return id.substr(0, id.find_first_of(".:")); };
    const bool divided =
        isCarriageway(road.id) && !isCarriageway(anchorId) && wholeRoad(road.id) == wholeRoad(anchorId);
    return divided ? furthestMoveM : sameGroundM;
}

Centreline lineOf(const Road& road)
{
    return traceRoad(road, 0).line;
}

Centreline lineOf(const RoadAnchor& anchor)
{
    Centreline line;
    for (const Vec3 point : anchor.line) {
        line.add(point, 0);
    }
    return line;
}

std::vector<RoadId> roadsNear(const Level& level, Vec2 point, double reachM)
{
    std::vector<RoadId> nearby;
    for (const RoadId id : level.roads.ids()) {
        if (boxOf(level.roads[id]).overlaps(Box::around(point, reachM))) {
            nearby.push_back(id);
        }
    }
    return nearby;
}

CentrePoint nearestOn(const std::vector<CentrePoint>& line, Vec2 point, double fromM, double toM)
{
    CentrePoint nearest = line.front();
    double leastM = std::numeric_limits<double>::max();
    for (std::size_t i = 1; i < line.size() && line[i - 1].alongM <= toM; ++i) {
        const CentrePoint& a = line[i - 1];
        const CentrePoint& b = line[i];
        const double fraction = nearestFraction(a.pos.xy(), b.pos.xy(), point);
        const Vec3 foot = mix(a.pos, b.pos, fraction);
        if (b.alongM >= fromM && distance(foot.xy(), point) < leastM) {
            leastM = distance(foot.xy(), point);
            nearest = {foot, mix(a.alongM, b.alongM, fraction), mix(a.widthM, b.widthM, fraction)};
        }
    }
    return nearest;
}

Vec2 directionOn(const std::vector<CentrePoint>& line, double alongM)
{
    const auto after =
        std::upper_bound(line.begin() + 1, line.end() - 1, alongM,
                         [](double along, const CentrePoint& point) { return along < point.alongM; });
    return (after->pos - (after - 1)->pos).xy().unit();
}

RoadAnchor anchorRoad(const Road& road, double fromM, double toM)
{
    const Centreline line = lineOf(road);
    if (line.points.size() < 2) {
        return {road.id, road.name};
    }
    Centreline part;
    part.add(line, fromM, std::min(toM, line.lengthM()));
    if (road.closed && toM > line.lengthM()) {
        part.add(line, 0, std::min(toM - line.lengthM(), fromM));
    }
    return {road.id, road.name, simplified(part.points), false};
}

RoadAnchor anchorRoad(const Road& road)
{
    RoadAnchor anchor = anchorRoad(road, 0, lineOf(road).lengthM());
    anchor.whole = true;
    return anchor;
}

std::vector<RoadSpan> findRoad(const Level& level, const RoadAnchor& anchor)
{
    const Centreline line = lineOf(anchor);
    Box box;
    for (const Vec3 point : anchor.line) {
        box.include(point.xy());
    }
    std::vector<RoadSpan> spans;
    if (line.points.size() < 2) {
        return spans;
    }
    for (const RoadId id : level.roads.ids()) {
        const double acrossM = sameGroundForM(level.roads[id], anchor.id);
        if (boxOf(level.roads[id]).overlaps(box.grown(acrossM))) {
            if (const Centreline road = lineOf(level.roads[id]); road.points.size() >= 2) {
                addSpansAlong(id, road, line, acrossM, spans);
            }
        }
    }
    followId(level, anchor, line, spans);
    std::ranges::sort(spans, {}, [](const RoadSpan& span) { return std::pair(span.road, span.fromM); });
    return spans;
}

} // namespace kerbside
