#include "core/network/problems/likely_bounds.h"

#include "core/anchors/road_anchors.h"
#include "core/level/rings.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// A road that is cut at its last point inside a box may end this far short of the box, as on a straight
/// bridge.
constexpr double furthestShortM = 300;
/// A notch opens this far to each side of its road.
constexpr double notchHalfWidthM = 20;

/// A file that keeps its roads whole has few junctions beyond its box, however far those roads run on. The
/// ring has few corners, so that it is easy to adjust.
std::vector<Vec2> ringRoundJunctions(const Graph& graph)
{
    constexpr int sides = 16;
    constexpr double marginM = 10;
    std::vector<std::pair<Vec2, double>> limits;
    for (int side = 0; side < sides; ++side) {
        const Vec2 outward = direction(2 * std::numbers::pi * side / sides);
        std::optional<double> furthestM;
        for (const Junction& junction : graph.junctions) {
            if (junction.arms >= 3) {
                furthestM = std::max(furthestM, std::optional(junction.pos.xy().dot(outward)));
            }
        }
        if (!furthestM) {
            return {};
        }
        limits.emplace_back(outward, *furthestM + marginM);
    }
    std::vector<Vec2> ring;
    for (std::size_t side = 0; side < limits.size(); ++side) {
        const auto [one, oneM] = limits[side];
        const auto [next, nextM] = limits[(side + 1) % limits.size()];
        const Vec2 corner = (one.left() * nextM - next.left() * oneM) * (1 / one.cross(next));
        if (ring.empty() ||
            std::min(distance(ring.back(), corner), distance(ring.front(), corner)) > marginM) {
            ring.push_back(corner);
        }
    }
    return ring.size() >= 3 ? ring : std::vector<Vec2>();
}

struct Notch {
    std::size_t side = 0;
    /// From the start of that side to where the road would cross it.
    double alongM = 0;
    Vec2 tip;
};

/// An end of a road that may have gone on before the map was cut.
struct OpenEnd {
    Vec3 pos;
    Vec2 ahead;
    /// A one-way main road never just stops, so it is taken to bridge any road in its way.
    bool mayBridge = false;
};

/// The dead ends of cut-off road, and the spots where a cut-off one-way road has no one-way road to carry it
/// on.
std::vector<OpenEnd> openEnds(const Level& level, const Graph& graph)
{
    const auto isOneWay = [&graph](EdgeId id) { return !graph.edges[id].opposite; };
    std::vector<OpenEnd> ends;
    for (const EdgeId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        if (edge.reach == Reach::Served || graph.cutOffByMapEdge[id]) {
            continue;
        }
        const bool mayBridge = isOneWay(id) && level.roads[edge.road].roadClass <= RoadClass::Main;
        const Junction& last = graph.junctions[edge.to];
        const Junction& first = graph.junctions[edge.from];
        const auto stops = [&](const Junction& at, const std::vector<EdgeId>& onward) {
            return isOneWay(id) &&
                   (onward.empty() || (at.arms == 2 && std::ranges::none_of(onward, isOneWay)));
        };
        if (last.arms == 1 || stops(last, last.out)) {
            ends.push_back({last.pos, direction(edge.lane.waypoints.back().heading), mayBridge});
        }
        if (stops(first, first.in)) {
            ends.push_back({first.pos, -direction(edge.lane.waypoints.front().heading), mayBridge});
        }
    }
    return ends;
}

bool crossesRoad(const SegmentIndex& segments, Vec3 from, Vec2 to)
{
    std::vector<std::size_t> nearby;
    segments.search(ringBox(std::array{from.xy(), to}), nearby);
    return std::ranges::any_of(nearby, [&](std::size_t index) {
        const RoadSegment& segment = segments.segments()[index];
        const std::optional<double> fraction =
            crossingFraction(segment.from->pos.xy(), segment.to->pos.xy(), from.xy(), to);
        return fraction && std::abs(segment.at(*fraction).pos.z - from.z) <= sameGroundM;
    });
}

std::optional<Notch> notchFor(const std::vector<Vec2>& ring, const OpenEnd& end, const SegmentIndex& segments)
{
    // The tip lies a little way up the road, so that the end is outside the ring.
    const Vec3 step = atHeight(end.ahead * 2, 0);
    const Vec2 reach = end.pos.xy() + end.ahead * furthestShortM;
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const Vec2 from = ring[side];
        const Vec2 to = ring[(side + 1) % ring.size()];
        const std::optional<double> fraction = crossingFraction(from, to, end.pos.xy(), reach);
        if (fraction && (end.mayBridge || !crossesRoad(segments, end.pos + step, mix(from, to, *fraction)))) {
            return Notch{side, distance(from, to) * *fraction, (end.pos - step).xy()};
        }
    }
    return std::nullopt;
}

/// Notches that would overlap become one.
std::vector<Vec2> withNotches(const std::vector<Vec2>& ring, const std::vector<Notch>& notches)
{
    std::vector<Vec2> notched;
    auto notch = notches.begin();
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const Vec2 span = ring[(side + 1) % ring.size()] - ring[side];
        const auto addOnSide = [&](double alongM) {
            if (alongM > 0 && alongM < span.length()) {
                notched.push_back(ring[side] + span.unit() * alongM);
            }
        };
        const auto areClose = [](const Notch& one, const Notch& next) {
            return one.side == next.side && next.alongM - one.alongM <= 2 * notchHalfWidthM;
        };
        notched.push_back(ring[side]);
        for (; notch != notches.end() && notch->side == side; ++notch) {
            if (notch == notches.begin() || !areClose(*(notch - 1), *notch)) {
                addOnSide(notch->alongM - notchHalfWidthM);
            }
            notched.push_back(notch->tip);
            if (notch + 1 == notches.end() || !areClose(*notch, *(notch + 1))) {
                addOnSide(notch->alongM + notchHalfWidthM);
            }
        }
    }
    return notched;
}

} // namespace

std::vector<Vec2> likelyBounds(const Level& level, const Graph& graph, const SegmentIndex& segments)
{
    if (!level.origin) {
        return {};
    }
    const std::vector<Vec2> ring = level.bounds.empty() ? ringRoundJunctions(graph) : level.bounds;
    std::vector<Notch> notches;
    for (const OpenEnd& end : openEnds(level, graph)) {
        const std::optional<Notch> notch =
            ringContains(ring, end.pos.xy()) ? notchFor(ring, end, segments) : std::nullopt;
        if (!notch) {
            continue;
        }
        const auto order = [](const Notch& each) { return std::pair(each.side, each.alongM); };
        const auto added =
            notches.insert(std::ranges::upper_bound(notches, order(*notch), {}, order), *notch);
        if (ringCrossesItself(withNotches(ring, notches))) {
            notches.erase(added);
        }
    }
    std::vector<Vec2> bounds = withNotches(ring, notches);
    for (Vec2& corner : bounds) {
        corner = tidied(atHeight(corner, 0)).xy();
    }
    return bounds;
}

} // namespace kerbside
