#include "core/network/layout/crowded_lanes.h"

#include "core/base/parallel.h"
#include "core/geometry/box_index.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

constexpr double sampleM = 4;
/// A shorter overlap, as where a slip road parts from its road, is driven by taking turns.
constexpr double longestOverlapM = 20;
constexpr double largestOverlapShare = 1.0 / 3;

/// The outer lanes come first, in their order, and then the kerb-side ones.
struct LaidLane {
    EdgeId edge;
    const Lane* lane = nullptr;
};

Box boxOf(std::span<const Waypoint> points)
{
    Box box;
    for (const Waypoint& point : points) {
        box.include(point.pos.xy());
    }
    return box;
}

/// A long lane in short pieces, so that most of it need not be searched.
class LanePieces {
public:
    LanePieces(const Lane& lane, double reachM)
    {
        constexpr std::size_t segments = 12;
        const std::span<const Waypoint> all = lane.waypoints;
        for (std::size_t first = 0; first + 1 < all.size(); first += segments) {
            const auto points = all.subspan(first, std::min(segments + 1, all.size() - first));
            m_pieces.emplace_back(boxOf(points).grown(reachM), points);
        }
    }

    /// As `Lane::nearest`, for a point that is within reach.
    LaneMatch nearest(Vec2 point) const
    {
        LaneMatch best{0, std::numeric_limits<double>::max()};
        for (const auto& [reach, points] : m_pieces) {
            if (reach.overlaps({point, point})) {
                best = std::ranges::min(best, nearestAmong(points, point), {}, &LaneMatch::distanceM);
            }
        }
        return best;
    }

private:
    std::vector<std::pair<Box, std::span<const Waypoint>>> m_pieces;
};

/// How much of a lane, by its samples, runs within `apartM` of another, and in line with it.
double overlapM(std::span<const Waypoint> samples, const Lane& other, double apartM)
{
    constexpr double parallelCosine = 0.9;
    constexpr double headroomM = 2.5;
    const LanePieces pieces(other, apartM);
    double lengthM = 0;
    for (const Waypoint& point : samples) {
        const LaneMatch match = pieces.nearest(point.pos.xy());
        if (match.distanceM >= apartM) {
            continue;
        }
        const Waypoint theirs = other.at(match.alongM);
        if (std::abs(theirs.pos.z - point.pos.z) < headroomM &&
            std::abs(std::cos(theirs.heading - point.heading)) > parallelCosine) {
            lengthM += sampleM;
        }
    }
    return lengthM;
}

/// For each outer lane, the lanes of other stretches that it lies on, with the length of each overlap.
std::vector<std::vector<std::pair<std::size_t, double>>>
findOverlaps(const Graph& graph, const std::vector<LaidLane>& laid, double apartM, const Progress& progress)
{
    std::vector<Box> boxes(laid.size());
    parallelFor<std::size_t>(laid.size(), progress,
                             [&](std::size_t i) { boxes[i] = boxOf(laid[i].lane->waypoints); });
    const BoxIndex index(boxes);
    std::vector<std::vector<std::pair<std::size_t, double>>> overlaps(graph.extraLanes.size());
    parallelFor<std::size_t>(overlaps.size(), progress, [&](std::size_t own) {
        std::vector<std::size_t> found;
        index.search(boxes[own].grown(apartM), found);
        std::vector<Waypoint> samples;
        for (int sample = 0; (sample + 0.5) * sampleM < laid[own].lane->lengthM(); ++sample) {
            samples.push_back(laid[own].lane->at((sample + 0.5) * sampleM));
        }
        for (const std::size_t other : found) {
            if (graph.edges[laid[other].edge].stretch == graph.edges[laid[own].edge].stretch) {
                continue;
            }
            if (const double lengthM = overlapM(samples, *laid[other].lane, apartM); lengthM > 0) {
                overlaps[own].emplace_back(other, lengthM);
            }
        }
    });
    return overlaps;
}

Problem crowdedLane(const Level& level, const Graph& graph, const ExtraLane& lane, EdgeId rival)
{
    const RoadId road = graph.edges[lane.edge].road;
    return {.code = "narrow-lanes",
            .severity = Severity::Note,
            .pos = lane.lane.at(lane.lane.lengthM() / 2).pos,
            .message = fmt::format("An outer lane of {} lies on top of {} here, so it is not driven.",
                                   roadInWords(level.roads[road]),
                                   roadInWords(level.roads[graph.edges[rival].road])),
            .fix = "Move the two roads apart, or give one of them fewer lanes.",
            .road = road};
}

} // namespace

std::vector<Problem> dropCrowdedLanes(const Level& level, const Settings& settings, const Progress& progress,
                                      Graph& graph)
{
    constexpr double daylightM = 0.3;
    std::vector<Problem> problems;
    if (graph.extraLanes.empty()) {
        return problems;
    }
    std::vector<LaidLane> laid;
    laid.reserve(graph.extraLanes.size());
    for (const ExtraLane& outer : graph.extraLanes) {
        laid.push_back({outer.edge, &outer.lane});
    }
    for (const EdgeId edge : graph.edges.ids()) {
        laid.push_back({edge, &graph.edges[edge].lane});
    }
    const auto overlaps = findOverlaps(graph, laid, settings.cab.widthM + daylightM, progress);

    std::vector<bool> isDropped(laid.size());
    std::set<EdgeId> narrowed;
    std::vector<ExtraLane> kept;
    for (std::size_t own = 0; own < overlaps.size(); ++own) {
        ExtraLane& outer = graph.extraLanes[own];
        double totalM = 0;
        std::pair<double, EdgeId> worst;
        for (const auto& [other, lengthM] : overlaps[own]) {
            totalM += isDropped[other] ? 0 : lengthM;
            worst = isDropped[other] ? worst : std::max(worst, {lengthM, laid[other].edge});
        }
        if (totalM > std::max(longestOverlapM, largestOverlapShare * outer.lane.lengthM()) &&
            narrowed.insert(outer.edge).second) {
            problems.push_back(crowdedLane(level, graph, outer, worst.second));
        }
        // The lanes beyond a dropped one could not be reached.
        isDropped[own] = narrowed.contains(outer.edge);
        if (!isDropped[own]) {
            kept.push_back(std::move(outer));
        }
    }
    graph.extraLanes = std::move(kept);
    return problems;
}

} // namespace kerbside
