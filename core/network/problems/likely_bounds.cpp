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

/// For a junction where cut-off road stops, starts or turns round: the way in which the road would go on.
std::optional<Vec2> openDirection(const Graph& graph, const Junction& junction)
{
    if (junction.arms > 1 && !junction.in.empty() && !junction.out.empty()) {
        return std::nullopt;
    }
    Vec2 sum;
    bool isCutOff = false;
    for (const std::vector<EdgeId>* edges : {&junction.in, &junction.out}) {
        for (const EdgeId id : *edges) {
            const Edge& edge = graph.edges[id];
            sum = sum + (edges == &junction.in ? direction(edge.lane.waypoints.back().heading)
                                               : -direction(edge.lane.waypoints.front().heading));
            isCutOff = isCutOff || (edge.reach != Reach::Served && !graph.cutOffByMapEdge[id]);
        }
    }
    return isCutOff ? std::optional(sum.unit()) : std::nullopt;
}

bool crossesRoad(const SegmentIndex& segments, Vec3 from, Vec2 to)
{
    std::vector<std::size_t> near;
    segments.search(ringBox(std::array{from.xy(), to}), near);
    return std::ranges::any_of(near, [&](std::size_t index) {
        const RoadSegment& segment = segments.segments()[index];
        const std::optional<double> fraction =
            crossingFraction(segment.from->pos.xy(), segment.to->pos.xy(), from.xy(), to);
        return fraction && std::abs(segment.at(*fraction).pos.z - from.z) <= sameGroundM;
    });
}

std::optional<Notch> notchFor(const std::vector<Vec2>& ring, Vec3 end, Vec2 ahead,
                              const SegmentIndex& segments)
{
    // The tip lies a little way up the road, so that the end is outside the ring.
    constexpr double stepM = 2;
    const Vec2 reach = end.xy() + ahead * furthestShortM;
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const Vec2 from = ring[side];
        const Vec2 to = ring[(side + 1) % ring.size()];
        const std::optional<double> fraction = crossingFraction(from, to, end.xy(), reach);
        if (fraction && !crossesRoad(segments, end + atHeight(ahead * stepM, 0), mix(from, to, *fraction))) {
            return Notch{side, distance(from, to) * *fraction, end.xy() - ahead * stepM};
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
    for (const Junction& junction : graph.junctions) {
        const std::optional<Vec2> ahead = openDirection(graph, junction);
        const std::optional<Notch> notch = ahead && ringContains(ring, junction.pos.xy())
                                               ? notchFor(ring, junction.pos, *ahead, segments)
                                               : std::nullopt;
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
