#include "importers/common/combine.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/rings.h"
#include "importers/common/account.h"
#include "importers/common/driving_side.h"
#include "importers/common/ids.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace kerbside {
namespace {

/// Shorter than this, a road is a point that was given twice.
constexpr double shortestRoadM = 0.001;

/// Of the Bezier control polygon, which the curve never exceeds.
double roughLength(const Road& road)
{
    double length = 0;
    for (std::size_t index = road.closed ? 0 : 1; index < road.points.size(); ++index) {
        const RoadPoint& from = index == 0 ? road.points.back() : road.points[index - 1];
        const RoadPoint& to = road.points[index];
        const Vec3 chord = to.pos - from.pos;
        const Vec3 leave = from.leave.value_or(chord) * (1.0 / 3);
        const Vec3 arrive = to.arrive.value_or(chord) * (1.0 / 3);
        length += leave.length() + (chord - leave - arrive).length() + arrive.length();
    }
    return length;
}

void checkLimits(const Level& part, double& totalRoadM)
{
    const auto check = [&part](Vec3 pos, const std::string& label) {
        if (!limits::withinReach(pos)) {
            throw InputError(part.source, label, limits::beyondReach());
        }
    };
    for (const Road& road : part.roads) {
        const std::string label = roadLabel(road);
        for (const RoadPoint& point : road.points) {
            for (const Vec3 vector :
                 {point.pos, point.arrive.value_or(Vec3{}), point.leave.value_or(Vec3{})}) {
                check(vector, label);
            }
        }
        totalRoadM += roughLength(road);
    }
    for (const Place& place : part.places) {
        check(place.pos, placeLabel(place));
    }
    for (const Obstacle& obstacle : part.obstacles) {
        check(obstacle.pos, obstacle.id);
    }
    for (const JunctionMark& mark : part.junctions) {
        check(mark.pos, std::string(controlName(mark.control)));
    }
    for (const Area& area : part.areas) {
        for (const Vec2 corner : area.outline) {
            check(atHeight(corner, area.groundZ), area.id);
        }
    }
    for (const LineFeature& line : part.lines) {
        for (const Vec3 point : line.points) {
            check(point, line.id);
        }
    }
    if (totalRoadM > limits::totalRoadM) {
        throw InputError(part.source, "",
                         fmt::format("the roads total {:.0f} km, over the limit of {:.0f} km; check the unit",
                                     totalRoadM / 1000, limits::totalRoadM / 1000));
    }
}

/// Returns where each of the part's roads went, which is nowhere for one with no length.
Table<RoadId, RoadId> moveRoads(Level& part, Level& whole)
{
    Table<RoadId, RoadId> moved(part.roads.size());
    for (const RoadId id : part.roads.ids()) {
        Road& road = part.roads[id];
        // Two nodes at one spot still carry traffic from one joint to the other.
        const bool joinsNodes = road.points.size() > 1 && road.points.front().node != road.points.back().node;
        if (joinsNodes || (road.points.size() > 1 && roughLength(road) >= shortestRoadM)) {
            moved[id] = whole.roads.add(std::move(road));
            continue;
        }
        report(whole, Severity::Warning, "zero-length-road",
               fmt::format("{}: {} has no length, and is left out", part.source, roadLabel(road)),
               "Give it two points that lie apart, or delete it.",
               road.points.empty() ? std::nullopt : std::optional(road.points.front().pos));
    }
    return moved;
}

/// Numbers the part's node keys from `nextKey` up.
void renumberNodes(Level& part, NodeKey& nextKey)
{
    std::unordered_map<NodeKey, NodeKey> keys;
    const auto renumber = [&](NodeKey& key) {
        const auto [entry, added] = keys.try_emplace(key, nextKey);
        nextKey += added ? 1 : 0;
        key = entry->second;
    };
    for (Road& road : part.roads) {
        for (RoadPoint& point : road.points) {
            if (point.node) {
                renumber(*point.node);
            }
        }
    }
    for (TurnRule& rule : part.turnRules) {
        std::ranges::for_each(rule.nodes, renumber);
    }
}

void moveSettings(const Level& part, Level& whole)
{
    for (const auto& [key, value] : part.settings) {
        const auto [stored, added] = whole.settings.emplace(key, value);
        if (!added && !sameWord(stored->second, value)) {
            report(whole, Severity::Warning, "conflicting-setting",
                   fmt::format("{} sets {} to {}, but an earlier file's {} stands", part.source, key, value,
                               stored->second),
                   "Set it in the project to settle it.");
        }
    }
}

template <class Item>
void moveAll(std::vector<Item>& from, std::vector<Item>& to)
{
    if (to.empty()) {
        to = std::move(from);
    } else {
        std::ranges::move(from, std::back_inserter(to));
    }
}

/// A level has one outline, so files that give different ones share the smallest convex outline round all.
void moveBounds(Level& part, Level& whole)
{
    if (whole.bounds.empty()) {
        whole.bounds = std::move(part.bounds);
    } else if (!part.bounds.empty() && part.bounds != whole.bounds) {
        moveAll(part.bounds, whole.bounds);
        whole.bounds = convexHull(whole.bounds);
    }
}

void append(Level& part, Level& whole)
{
    std::ranges::move(part.problems, std::back_inserter(whole.problems));
    const Table<RoadId, RoadId> moved = moveRoads(part, whole);
    for (TurnRule& rule : part.turnRules) {
        std::ranges::transform(rule.roads, rule.roads.begin(), [&moved](RoadId id) { return moved[id]; });
        if (std::ranges::count(rule.roads, RoadId()) == 0) {
            whole.turnRules.push_back(std::move(rule));
        } else {
            skip(whole, "turn restriction", "on a road that is left out", rule.id);
        }
    }
    whole.places.reserve(whole.places.size() + part.places.size());
    for (Place& place : part.places) {
        whole.places.add(std::move(place));
    }
    moveAll(part.obstacles, whole.obstacles);
    moveAll(part.laneArrows, whole.laneArrows);
    moveAll(part.laneLinks, whole.laneLinks);
    moveAll(part.junctions, whole.junctions);
    moveAll(part.busStops, whole.busStops);
    moveAll(part.areas, whole.areas);
    moveAll(part.lines, whole.lines);
    moveBounds(part, whole);
    for (Skipped& group : part.skipped) {
        for (std::string& id : group.ids) {
            skip(whole, group.kind, group.reason, std::move(id));
        }
    }
    moveSettings(part, whole);
    whole.origin = whole.origin ? whole.origin : part.origin;
    if (whole.credit.find(part.credit) == std::string::npos) {
        whole.credit += (whole.credit.empty() ? "" : "; ") + part.credit;
    }
    whole.source += (whole.source.empty() ? "" : ", ") + part.source;
}

void questionTheUnit(Level& level)
{
    const Vec2 size = levelBounds(level).size();
    const double acrossM = std::max(size.x, size.y);
    if (!level.origin && (acrossM < limits::smallestLikelyTownM || acrossM > limits::largestLikelyTownM)) {
        report(level, Severity::Warning, "odd-size",
               fmt::format("The town comes out {} across. Is its unit right?",
                           acrossM < limits::smallestLikelyTownM ? fmt::format("{:.3g} m", acrossM)
                                                                 : fmt::format("{:.0f} km", acrossM / 1000)),
               "Set import.unitM to the length of one of its units: 1 for metres, 0.01 for centimetres.");
    }
}

[[noreturn]] void refuseWithoutRoads(const Level& level)
{
    std::vector<std::string> reasons;
    reasons.reserve(level.skipped.size() + level.problems.size());
    for (const Skipped& group : level.skipped) {
        reasons.push_back(fmt::format("{}: {}", counted(group.ids.size(), group.kind), group.reason));
    }
    for (const Problem& problem : level.problems) {
        reasons.push_back(problem.message);
    }
    std::string cause = "there are no roads";
    if (!level.places.empty() || !level.areas.empty() || !level.lines.empty()) {
        const std::string scenery = level.areas.empty() ? counted(level.lines.size(), "other line")
                                                        : counted(level.areas.size(), "area");
        cause += fmt::format(", only {}; open this together with the file that has the roads",
                             level.places.empty() ? scenery : counted(level.places.size(), "place"));
    }
    throw InputError(level.source, "",
                     reasons.empty() ? cause : fmt::format("{} ({})", cause, someOf(reasons)));
}

} // namespace

Level combine(std::vector<Level> parts)
{
    Level whole;
    double totalRoadM = 0;
    NodeKey nextKey = 0;
    bool onEarth = false;
    for (Level& part : parts) {
        generateMissingIds(part);
        checkLimits(part, totalRoadM);
        renumberNodes(part, nextKey);
        if (whole.roads.empty()) {
            whole.frame = part.frame;
            whole.inferredSide = part.inferredSide;
            onEarth = part.origin.has_value();
        }
        append(part, whole);
    }
    if (whole.roads.empty()) {
        refuseWithoutRoads(whole);
    }
    makeIdsUnique(whole);
    questionTheUnit(whole);
    if (onEarth && !whole.inferredSide && !whole.settings.contains("rules.driveOn")) {
        inferDrivingSide(whole);
    }
    return whole;
}

} // namespace kerbside
