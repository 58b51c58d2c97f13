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

Box boxOf(const Lane& lane)
{
    Box box;
    for (const Waypoint& point : lane.waypoints) {
        box.include(point.pos.xy());
    }
    return box;
}

/// How much of a lane runs within `apartM` of another, and in line with it.
double overlapM(const Lane& lane, const Lane& other, double apartM)
{
    constexpr double parallelCosine = 0.9;
    constexpr double headroomM = 2.5;
    const Box reach = boxOf(other).grown(apartM);
    double lengthM = 0;
    for (int sample = 0; (sample + 0.5) * sampleM < lane.lengthM(); ++sample) {
        const Waypoint point = lane.at((sample + 0.5) * sampleM);
        if (!reach.overlaps(Box::around(point.pos.xy(), 0))) {
            continue;
        }
        const LaneMatch match = other.nearest(point.pos.xy());
        const Waypoint theirs = other.at(match.alongM);
        if (match.distanceM < apartM && std::abs(theirs.pos.z - point.pos.z) < headroomM &&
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
    std::vector<Box> boxes;
    std::ranges::transform(laid, std::back_inserter(boxes),
                           [](const LaidLane& one) { return boxOf(*one.lane); });
    const BoxIndex index(boxes);
    std::vector<std::vector<std::pair<std::size_t, double>>> overlaps(graph.extraLanes.size());
    parallelFor<std::size_t>(overlaps.size(), progress, [&](std::size_t own) {
        std::vector<std::size_t> found;
        index.search(boxes[own].grown(apartM), found);
        std::ranges::sort(found);
        for (const std::size_t other : found) {
            if (graph.edges[laid[other].edge].stretch == graph.edges[laid[own].edge].stretch) {
                continue;
            }
            if (const double lengthM = overlapM(*laid[own].lane, *laid[other].lane, apartM); lengthM > 0) {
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

void dropCrowdedLanes(const Level& level, const Settings& settings, const Progress& progress, Graph& graph)
{
    constexpr double daylightM = 0.3;
    if (graph.extraLanes.empty()) {
        return;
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
            graph.problems.push_back(crowdedLane(level, graph, outer, worst.second));
        }
        // The lanes beyond a dropped one could not be reached.
        isDropped[own] = narrowed.contains(outer.edge);
        if (!isDropped[own]) {
            kept.push_back(std::move(outer));
        }
    }
    graph.extraLanes = std::move(kept);
}

} // namespace kerbside
