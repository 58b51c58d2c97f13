#include "core/edits/drawn_roads.h"

#include "core/anchors/road_anchors.h"
#include "core/edits/road_changes.h"
#include "core/roads/split_road.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

namespace kerbside {
namespace {

/// An end this near a road's centre is where it was drawn.
constexpr double unmovedM = 0.3;
/// An end follows its own road this far. Beyond that the designer should look at it.
constexpr double furthestFollowM = 30;

/// A cubic span follows an arc of a circle where its tangents are this long, given the arc's chord.
Vec3 tangentOf(Vec3 chord, Vec2 forward)
{
    const double scale = 2 / (1 + std::max(0.0, forward.dot(chord.xy().unit())));
    return atHeight(forward * (chord.xy().length() * scale), chord.z);
}

Vec2 mirrored(Vec2 direction, Vec2 axis)
{
    return axis * (2 * direction.dot(axis)) - direction;
}

/// `forwards` holds the road's direction at each point.
void setTangents(Road& road, const std::vector<Vec2>& forwards)
{
    const std::size_t count = road.points.size();
    for (std::size_t from = 0; from + (road.closed ? 0 : 1) < count; ++from) {
        const std::size_t to = (from + 1) % count;
        const Vec3 chord = road.points[to].pos - road.points[from].pos;
        road.points[from].leave = tangentOf(chord, forwards[from]);
        road.points[to].arrive = tangentOf(chord, forwards[to]);
    }
}

/// At each point the road runs along the circle through that point and its neighbours.
void smooth(Road& road)
{
    const std::size_t last = road.points.size() - 1;
    const auto chord = [&road](std::size_t from) {
        return (road.points[from + 1].pos - road.points[from].pos).xy();
    };
    std::vector<Vec2> forwards(road.points.size());
    for (std::size_t i = 1; i < last; ++i) {
        forwards[i] =
            (chord(i - 1).unit() * chord(i).length() + chord(i).unit() * chord(i - 1).length()).unit();
    }
    forwards.front() = mirrored(forwards[1], chord(0).unit());
    forwards.back() = mirrored(forwards[last - 1], chord(last - 1).unit());
    setTangents(road, forwards);
}

Road ringOf(Vec3 centre, Vec3 rim, Side driveOn)
{
    constexpr int points = 8;
    // Traffic that keeps left goes round clockwise.
    const double sense = -sideSign(driveOn);
    const Vec2 spoke = (rim - centre).xy();
    Road road{.oneWay = true, .closed = true, .roundabout = true};
    std::vector<Vec2> forwards;
    for (int i = 0; i < points; ++i) {
        const Vec2 outward = direction(spoke.heading() + sense * 2 * std::numbers::pi * i / points);
        road.points.push_back({centre + atHeight(outward * spoke.length(), 0)});
        forwards.push_back(outward.left() * sense);
    }
    setTangents(road, forwards);
    return road;
}

/// Where a drawn end belongs now, or nothing where it has lost its road. `own` is the road that it ends.
std::optional<Vec3> followed(const Level& level, RoadId own, Vec3 end, const SpotAnchor& anchor)
{
    constexpr double parallelCosine = 0.5;
    std::optional<Vec3> onSameRoad;
    bool isOnAnother = false;
    for (const RoadId id : roadsNear(level, end.xy(), furthestFollowM)) {
        const Road& road = level.roads[id];
        const Centreline line = lineOf(road);
        if (id == own || line.points.size() < 2) {
            continue;
        }
        const CentrePoint foot = nearestOn(line.points, end.xy());
        const double apartM = (foot.pos - end).length();
        if (apartM <= unmovedM) {
            return end;
        }
        isOnAnother = isOnAnother || apartM <= sameGroundM;
        const bool isSame = road.id == anchor.id || (!anchor.name.empty() && road.name == anchor.name);
        const bool isParallel =
            std::abs(directionOn(line.points, foot.alongM).dot(anchor.forward)) >= parallelCosine;
        if (isSame && isParallel && apartM <= (onSameRoad ? (*onSameRoad - end).length() : furthestFollowM)) {
            onSameRoad = tidied(foot.pos);
        }
    }
    return onSameRoad || !isOnAnother ? onSameRoad : end;
}

Problem looseLink(const Level& level, RoadId road, Vec3 end, const SpotAnchor& anchor)
{
    return {.code = "loose-link",
            .pos = end,
            .message =
                fmt::format("An end of {} was drawn onto {}, which is no longer there.",
                            roadInWords(level.roads[road]), anchor.name.empty() ? "a road" : anchor.name),
            .fix = "Drag the end onto a road with the road tool, or leave it as a dead end.",
            .road = road,
            .edit = level.roads[road].id};
}

void followRoads(Level& level, RoadId road, DrawnRoad& drawn)
{
    for (const auto& [end, anchor] :
         {std::pair(&drawn.points.front(), &drawn.start), std::pair(&drawn.points.back(), &drawn.end)}) {
        if (!*anchor) {
            continue;
        }
        if (const std::optional<Vec3> now = followed(level, road, *end, **anchor)) {
            *end = *now;
        } else {
            level.problems.push_back(looseLink(level, road, *end, **anchor));
        }
    }
}

/// The distances along a line at which it passes into or out of a ring, at about the ring's height.
std::vector<double> ringCrossingsM(const Centreline& line, Vec3 centre, double radiusM)
{
    // A cut nearer an end than this would leave a stub, or nothing.
    constexpr double endM = 1;
    std::vector<double> cutsM;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const CentrePoint& from = line.points[i - 1];
        const CentrePoint& to = line.points[i];
        const Vec2 forward = (to.pos - from.pos).xy().unit();
        const Vec2 toCentre = (centre - from.pos).xy();
        const double halfChordSquared = radiusM * radiusM - std::pow(forward.cross(toCentre), 2);
        for (const double sign : {-1.0, 1.0}) {
            const double fraction =
                (forward.dot(toCentre) + sign * std::sqrt(std::max(0.0, halfChordSquared))) /
                planDistance(from.pos, to.pos);
            const double alongM = mix(from.alongM, to.alongM, fraction);
            if (halfChordSquared > 0 && fraction >= 0 && fraction < 1 && alongM > endM &&
                alongM < line.lengthM() - endM &&
                std::abs(mix(from.pos.z, to.pos.z, fraction) - centre.z) <= sameGroundM) {
                cutsM.push_back(alongM);
            }
        }
    }
    return cutsM;
}

void cutAwayInside(Level& level, RoadId ring, Vec3 centre, double radiusM, NodeKey& freeKey)
{
    const auto isInside = [&](const Road& piece) {
        const Centreline line = lineOf(piece);
        const Vec3 middle = line.points.size() < 2 ? centre : line.at(line.lengthM() / 2).pos;
        return planDistance(middle, centre) < radiusM && std::abs(middle.z - centre.z) <= sameGroundM;
    };
    for (const RoadId id : roadsNear(level, centre.xy(), radiusM)) {
        if (id == ring) {
            continue;
        }
        std::vector<Road> pieces =
            splitRoad(level.roads[id], ringCrossingsM(lineOf(level.roads[id]), centre, radiusM), freeKey);
        std::erase_if(pieces, isInside);
        // A road keeps its place in the level, since turn rules and problems refer to it.
        level.roads[id].shut = level.roads[id].shut || pieces.empty();
        replaceRoad(level, id, std::move(pieces));
    }
}

} // namespace

Road roadOf(const DrawnRoad& drawn, Side driveOn)
{
    Road road;
    if (drawn.shape == RoadShape::Roundabout) {
        road = ringOf(drawn.points.front(), drawn.points.back(), driveOn);
    } else {
        for (const Vec3 point : drawn.points) {
            road.points.push_back({point});
        }
    }
    if (drawn.shape == RoadShape::Curved && road.points.size() > 2) {
        smooth(road);
    }
    makeChange(road, drawn.change, false);
    return road;
}

void addDrawnRoads(Level& level, Edits& edits, Side driveOn, NodeKey& freeKey)
{
    std::map<RoadId, Edit*> added;
    const auto lay = [&](RoadId id, const Edit& edit) {
        level.roads[id] = roadOf(std::get<DrawnRoad>(edit.what), driveOn);
        level.roads[id].id = edit.id;
    };
    for (Edit& edit : edits) {
        if (edit.as<DrawnRoad>() != nullptr) {
            const RoadId id = level.roads.add({});
            lay(id, edit);
            added.emplace(id, &edit);
        }
    }
    for (const auto& [id, edit] : added) {
        followRoads(level, id, std::get<DrawnRoad>(edit->what));
        lay(id, *edit);
    }
    for (const auto& [id, edit] : added) {
        if (const auto& drawn = std::get<DrawnRoad>(edit->what); drawn.shape == RoadShape::Roundabout) {
            cutAwayInside(level, id, drawn.points.front(),
                          planDistance(drawn.points.front(), drawn.points.back()), freeKey);
        }
    }
}

} // namespace kerbside
