#include "core/editing/road_drawing.h"

#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"

#include <fmt/core.h>

#include <limits>
#include <set>

namespace kerbside {
namespace {

std::vector<Vec3> tidiedLine(const std::vector<Vec3>& points)
{
    std::vector<Vec3> line;
    for (const Vec3 point : points) {
        if (line.empty() || planDistance(line.back(), point) > 0.05) {
            line.push_back(tidied(point));
        }
    }
    return line;
}

/// The spot of another road that an end lies on.
std::optional<SpotAnchor> spotUnder(const Level& level, Vec3 end, std::string_view ownId)
{
    std::optional<SpotAnchor> found;
    for (const RoadId id : roadsNear(level, end.xy(), sameGroundM)) {
        const Road& road = level.roads[id];
        const Centreline line = lineOf(road);
        if (road.id == ownId || line.points.size() < 2) {
            continue;
        }
        const CentrePoint foot = nearestOn(line.points, end.xy());
        if ((foot.pos - end).length() < (found ? (found->pos - end).length() : sameGroundM)) {
            found = {road.id, road.name, tidied(foot.pos),
                     tidied(atHeight(directionOn(line.points, foot.alongM), 0)).xy()};
        }
    }
    return found;
}

/// Gives the road its points, with each end on the road that it lands on.
DrawnRoad placed(DrawnRoad drawn, const Level& level, const std::vector<Vec3>& points, std::string_view ownId)
{
    drawn.points = tidiedLine(points);
    if (drawn.shape != RoadShape::Roundabout && !drawn.points.empty()) {
        drawn.start = spotUnder(level, drawn.points.front(), ownId);
        drawn.end = spotUnder(level, drawn.points.back(), ownId);
        drawn.points.front() = drawn.start ? drawn.start->pos : drawn.points.front();
        drawn.points.back() = drawn.end ? drawn.end->pos : drawn.points.back();
    }
    checkEdit({.what = drawn});
    return drawn;
}

DrawnRoad& drawnRoad(Project& project, const std::string& id)
{
    auto* drawn = findEdit<DrawnRoad>(project.edits, id);
    if (drawn == nullptr) {
        throw InputError("only a road drawn in Kerbside can be reshaped");
    }
    return *drawn;
}

} // namespace

std::string drawRoad(Project& project, const Bake& bake, const std::vector<Vec3>& points, RoadShape shape)
{
    DrawnRoad drawn = placed({.shape = shape}, *bake.level, points, "");
    if (bake.source->startedEmpty && shape != RoadShape::Roundabout) {
        drawn.change.name = freshStreetName(project, bake);
    }
    return addEdit(project.edits, {.what = std::move(drawn)});
}

void moveDrawnRoad(Project& project, const Bake& bake, const std::string& id, const std::vector<Vec3>& points)
{
    DrawnRoad& drawn = drawnRoad(project, id);
    drawn = placed(drawn, *bake.level, points, id);
}

void curveDrawnRoad(Project& project, const std::string& id, bool curved)
{
    if (DrawnRoad& drawn = drawnRoad(project, id); drawn.shape != RoadShape::Roundabout) {
        drawn.shape = curved ? RoadShape::Curved : RoadShape::Straight;
    }
}

std::string freshStreetName(const Project& project, const Bake& bake)
{
    constexpr std::array trees{"Oak",    "Elm",      "Ash",    "Birch",   "Cedar",   "Maple",
                               "Willow", "Hazel",    "Beech",  "Alder",   "Rowan",   "Chestnut",
                               "Poplar", "Holly",    "Linden", "Juniper", "Cherry",  "Larch",
                               "Walnut", "Hawthorn", "Laurel", "Spruce",  "Mulberry"};
    constexpr std::array kinds{"Street", "Road", "Avenue", "Lane", "Way"};
    std::set<std::string_view> taken;
    for (const Road& road : bake.level->roads) {
        taken.insert(road.name);
    }
    for (const Edit& edit : project.edits) {
        const RoadChange* change = edit.as<DrawnRoad>() != nullptr ? &edit.as<DrawnRoad>()->change : nullptr;
        change = edit.as<RoadEdit>() != nullptr ? &edit.as<RoadEdit>()->change : change;
        if (change != nullptr && change->name) {
            taken.insert(*change->name);
        }
    }
    // The two lengths share no factor, so every pair comes round once.
    for (std::size_t index = 0;; ++index) {
        const std::size_t round = index / (trees.size() * kinds.size());
        std::string name =
            fmt::format("{} {}{}", trees.at(index % trees.size()), kinds.at(index % kinds.size()),
                        round > 0 ? fmt::format(" {}", round + 1) : "");
        if (!taken.contains(name)) {
            return name;
        }
    }
}

Vec3 snappedToRoads(const Bake& bake, Vec2 point, double reachM)
{
    Vec3 nearest = atHeight(point, 0);
    double leastM = std::numeric_limits<double>::max();
    for (const Stretch& stretch : bake.graph->stretches) {
        if (distance(stretch.centre.front().pos.xy(), point) - stretch.centre.back().alongM < leastM) {
            const Vec3 foot = nearestOn(stretch.centre, point).pos;
            nearest = distance(foot.xy(), point) < leastM ? foot : nearest;
            leastM = distance(nearest.xy(), point);
        }
    }
    return leastM <= reachM ? nearest : atHeight(point, nearest.z);
}

std::vector<Vec3> gradedEvenly(const std::vector<DraftPoint>& draft)
{
    std::vector<Vec3> points;
    std::vector<double> alongM;
    for (const DraftPoint& point : draft) {
        alongM.push_back(points.empty() ? 0 : alongM.back() + planDistance(points.back(), point.pos));
        points.push_back(point.pos);
    }
    std::size_t from = 0;
    for (std::size_t to = 1; to < points.size(); ++to) {
        if (!draft[to].onRoad && to + 1 < points.size()) {
            continue;
        }
        for (std::size_t index = from + 1; index < to; ++index) {
            const double part = (alongM[index] - alongM[from]) / (alongM[to] - alongM[from]);
            points[index].z = mix(points[from].z, points[to].z, part);
        }
        from = to;
    }
    return points;
}

} // namespace kerbside
