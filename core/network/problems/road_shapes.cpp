#include "core/network/problems/problems.h"

#include "core/base/disjoint_sets.h"
#include "core/network/layout/limits.h"

#include <fmt/core.h>

#include <map>

namespace kerbside {
namespace {

/// A roundabout may be drawn as one road or as many.
std::map<std::size_t, std::vector<const Strip*>> roundaboutsOf(const Level& level, const Layout& layout)
{
    DisjointSets sets(layout.joints.size());
    for (const Strip& strip : layout.strips) {
        if (level.roads[strip.road].roundabout) {
            sets.join(strip.joints[0].index(), strip.joints[1].index());
        }
    }
    std::map<std::size_t, std::vector<const Strip*>> roundabouts;
    for (const Strip& strip : layout.strips) {
        if (level.roads[strip.road].roundabout) {
            roundabouts[sets.find(strip.joints[0].index())].push_back(&strip);
        }
    }
    return roundabouts;
}

Vec3 middleOf(const std::vector<const Strip*>& strips)
{
    Vec3 sum;
    double totalM = 0;
    for (const Strip* strip : strips) {
        const std::vector<CentrePoint>& points = strip->drawn.points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            sum =
                sum + mix(points[i - 1].pos, points[i].pos, 0.5) * (points[i].alongM - points[i - 1].alongM);
        }
        totalM += strip->drawn.lengthM();
    }
    return sum * (1 / totalM);
}

/// The area swept about a point, anticlockwise positive.
double sweptAreaM2(const Strip& strip, Vec3 about)
{
    const std::vector<CentrePoint>& points = strip.drawn.points;
    double area = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        area += (points[i - 1].pos - about).xy().cross((points[i].pos - about).xy()) / 2;
    }
    return area;
}

} // namespace

std::vector<Problem> findWrongWayRoundabouts(const Level& level, const Layout& layout, Side driveOn)
{
    // A scrap of ring too short to curve has no sense of rotation.
    constexpr double leastAreaM2 = 2;
    std::vector<Problem> problems;
    for (const auto& [first, strips] : roundaboutsOf(level, layout)) {
        const Vec3 middle = middleOf(strips);
        std::map<RoadId, double> areaOfRoad;
        for (const Strip* strip : strips) {
            areaOfRoad[strip->road] += sweptAreaM2(*strip, middle);
        }
        for (const auto& [road, areaM2] : areaOfRoad) {
            if (areaM2 * sideSign(driveOn) > leastAreaM2) {
                const bool left = driveOn == Side::Left;
                problems.push_back(
                    {.code = "wrong-way-roundabout",
                     .severity = Severity::Error,
                     .pos = middle,
                     .message =
                         fmt::format("The roundabout on {} runs {}, but traffic that drives on the {} goes "
                                     "round {}.",
                                     roadInWords(level.roads[road]), left ? "anticlockwise" : "clockwise",
                                     sideName(driveOn), left ? "clockwise" : "anticlockwise"),
                     .fix = "Reverse the order of its points, or change rules.driveOn.",
                     .road = road});
                break;
            }
        }
    }
    return problems;
}

std::vector<Problem> findTightCorners(const Level& level, const Layout& layout)
{
    std::vector<Problem> problems;
    for (const Strip& strip : layout.strips) {
        for (const TightCorner& corner : strip.rounded.tightCorners) {
            problems.push_back({.code = "tight-turn",
                                .pos = corner.pos,
                                .message = fmt::format("A corner of {} is too tight to steer without going "
                                                       "{:.1f} m off the road.",
                                                       roadInWords(level.roads[strip.road]), corner.outsideM),
                                .fix = "Round the corner or widen the road.",
                                .road = strip.road});
        }
    }
    return problems;
}

std::vector<Problem> findUnusedRoads(const Level& level, const Graph& graph)
{
    Table<RoadId, bool> used(level.roads.size());
    for (const Stretch& stretch : graph.stretches) {
        used[stretch.road] = used[stretch.road] || graph.junctions[stretch.from].arms > 0;
    }
    for (const ShutRoad& shut : graph.shutRoads) {
        used[shut.road] = true;
    }
    std::vector<Problem> problems;
    for (const RoadId id : level.roads.ids()) {
        const Road& road = level.roads[id];
        if (!used[id]) {
            problems.push_back(
                {.code = "unused-road",
                 .pos = road.points.empty() ? std::nullopt : std::optional(road.points.front().pos),
                 .message =
                     fmt::format("No lane is laid on {}: it is too short to drive on.", roadInWords(road)),
                 .fix = "Lengthen it, join it to another road, or check the level's frame and unit.",
                 .road = id});
        }
    }
    return problems;
}

std::vector<Problem> findCrowdedJunctions(const Level& level, const Graph& graph)
{
    std::vector<Problem> problems;
    for (const Junction& junction : graph.junctions) {
        if (std::cmp_less_equal(junction.arms, limits::junctionArms)) {
            continue;
        }
        const RoadId road =
            graph.edges[junction.in.empty() ? junction.out.front() : junction.in.front()].road;
        problems.push_back(
            {.code = "crowded-junction",
             .severity = Severity::Error,
             .pos = junction.pos,
             .message =
                 fmt::format("A junction on {} has {} arms, and the limit is {}, so cabs turn back there.",
                             roadInWords(level.roads[road]), junction.arms, limits::junctionArms),
             .fix = "Remove any copies of one road, or spread the roads over several junctions.",
             .road = road});
    }
    return problems;
}

} // namespace kerbside
