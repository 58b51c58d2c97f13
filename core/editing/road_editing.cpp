#include "core/editing/road_editing.h"

#include "core/anchors/road_anchors.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/project/edit_checks.h"
#include "core/project/edit_list.h"
#include "core/roads/road_rules.h"

#include <algorithm>
#include <limits>
#include <map>

namespace kerbside {
namespace {

Flow flipped(Flow flow)
{
    if (flow == Flow::Along || flow == Flow::Against) {
        return flow == Flow::Along ? Flow::Against : Flow::Along;
    }
    return flow;
}

/// Whether a road's points run against those of the road that it is, or is a piece of.
bool runsAgainst(const Centreline& piece, const Centreline& original)
{
    const double middleM = piece.lengthM() * 0.4;
    const double originalM = nearestOn(original.points, piece.at(middleM).pos.xy()).alongM;
    return directionOn(piece.points, middleM).dot(directionOn(original.points, originalM)) < 0;
}

bool hasEditedHeights(const Bake& bake)
{
    return std::ranges::any_of(bake.edits, [](const Edit& edit) {
        return edit.as<RoadEdit>() != nullptr && edit.as<RoadEdit>()->change.heightsM;
    });
}

/// Where an edit's road is in the bake's level, in which it may have another name and other heights.
std::vector<RoadSpan> spansInBake(const Bake& bake, RoadAnchor anchor)
{
    std::set<std::string> ids;
    for (const RoadSpan& span : findRoad(*bake.source, anchor)) {
        ids.insert(bake.source->roads[span.road].id);
    }
    for (Vec3& point : anchor.line) {
        double leastM = furthestMoveM;
        for (const RoadId id : roadsNear(*bake.level, point.xy(), furthestMoveM)) {
            const Road& road = bake.level->roads[id];
            const Centreline line = ids.contains(road.id) ? lineOf(road) : Centreline();
            const Vec3 foot = line.points.empty() ? Vec3() : nearestOn(line.points, point.xy()).pos;
            // Of the passes of a ramp over one spot, the nearest in height wins.
            const double apartM = planDistance(foot, point) + std::abs(foot.z - point.z) / 1000;
            if (!line.points.empty() && apartM < leastM) {
                leastM = apartM;
                point.z = foot.z;
                anchor.name = road.name;
            }
        }
    }
    return findRoad(*bake.level, anchor);
}

/// Its line runs in the order of the road's points in the bake's level. Its name and heights are the
/// source's.
RoadAnchor anchorPart(const Bake& bake, RoadPart part)
{
    const Road& road = bake.level->roads[part.road];
    const auto source = std::ranges::find(bake.source->roads, road.id, &Road::id);
    const Centreline original = source != bake.source->roads.end() ? lineOf(*source) : Centreline();
    if (original.points.size() < 2) {
        throw InputError(withCapital(roadInWords(road)) + " has no length, so it cannot be changed");
    }
    if (part.stretch) {
        const Stretch& stretch = bake.graph->stretches[part.stretch];
        if (stretch.roadToM - stretch.roadFromM < original.lengthM() - sameGroundM) {
            RoadAnchor anchor = anchorRoad(road, stretch.roadFromM, stretch.roadToM);
            anchor.name = source->name;
            if (hasEditedHeights(bake)) {
                for (Vec3& point : anchor.line) {
                    point.z = tidied(nearestOn(original.points, point.xy()).pos).z;
                }
            }
            return anchor;
        }
    }
    RoadAnchor anchor = anchorRoad(*source);
    if (runsAgainst(lineOf(road), original)) {
        std::ranges::reverse(anchor.line);
    }
    return anchor;
}

/// Whether all of one anchor lies along another.
bool liesWithin(const RoadAnchor& inner, const RoadAnchor& outer)
{
    const auto isOnOuter = [&outer](Vec3 point) {
        return std::ranges::adjacent_find(outer.line, [point](Vec3 a, Vec3 b) {
                   return (mix(a, b, nearestFraction(a.xy(), b.xy(), point.xy())) - point).length() < 1;
               }) != outer.line.end();
    };
    return std::ranges::adjacent_find(inner.line, [&](Vec3 a, Vec3 b) {
               return !isOnOuter(a) || !isOnOuter(mix(a, b, 0.5)) || !isOnOuter(b);
           }) == inner.line.end();
}

/// Calls `visit` with each member of two changes in turn.
template <class Visit>
void eachMember(RoadChange& one, const RoadChange& other, const Visit& visit)
{
    visit(one.flow, other.flow);
    visit(one.roadClass, other.roadClass);
    visit(one.widthM, other.widthM);
    visit(one.speedMph, other.speedMph);
    visit(one.cornerSpeeds, other.cornerSpeeds);
    visit(one.eitherKerb, other.eitherKerb);
    visit(one.name, other.name);
    visit(one.lanes, other.lanes);
    visit(one.heightsM, other.heightsM);
}

/// An end that is given another height lets go of the road that it was drawn onto.
void setHeights(DrawnRoad& drawn, const std::vector<double>& heightsM)
{
    const std::vector<Vec3> before = drawn.points;
    std::vector<double> alongM{0};
    for (std::size_t i = 1; i < before.size(); ++i) {
        alongM.push_back(alongM.back() + planDistance(before[i - 1], before[i]));
    }
    const bool isLevel = heightsM.size() == 1 || drawn.shape == RoadShape::Roundabout;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const double riseM = mix(heightsM.front() - before.front().z, heightsM.back() - before.back().z,
                                 alongM[i] / alongM.back());
        drawn.points[i] = tidied(atHeight(before[i].xy(), isLevel ? heightsM.front() : before[i].z + riseM));
    }
    drawn.start = drawn.points.front() == before.front() ? drawn.start : std::nullopt;
    drawn.end = drawn.points.back() == before.back() ? drawn.end : std::nullopt;
}

/// `change` is for the road as it runs in the bake, which may be against the way that it was drawn.
void changeDrawnRoad(DrawnRoad& drawn, RoadChange change)
{
    if (drawn.change.flow == Flow::Against) {
        change.flow = change.flow ? std::optional(flipped(*change.flow)) : std::nullopt;
        if (change.lanes) {
            std::ranges::reverse(*change.lanes);
        }
        if (change.heightsM) {
            std::ranges::reverse(*change.heightsM);
        }
    }
    if (change.heightsM) {
        setHeights(drawn, *std::exchange(change.heightsM, std::nullopt));
    }
    eachMember(drawn.change, change, [](auto& old, const auto& fresh) { old = fresh ? fresh : old; });
}

/// The doors that were added in the editor take their street's new name. The level's own keep their
/// addresses.
void readdressAddedDoors(Project& project, const Bake& bake, RoadPart part, const std::string& name)
{
    const Road& road = bake.level->roads[part.road];
    if (road.name.empty() || name.empty()) {
        return;
    }
    const auto isOnPart = [&](Vec2 door) {
        std::pair nearest(std::numeric_limits<double>::max(), false);
        for (const StretchId id : bake.graph->stretches.ids()) {
            const Stretch& stretch = bake.graph->stretches[id];
            if (const Road& other = bake.level->roads[stretch.road]; other.name == road.name) {
                nearest = std::min(nearest, {distance(nearestOn(stretch.centre, door).pos.xy(), door),
                                             part.stretch ? id == part.stretch : other.id == road.id});
            }
        }
        return nearest.second;
    };
    for (Edit& edit : project.edits) {
        auto* door = std::get_if<AddedPlace>(&edit.what);
        if (door != nullptr && door->address.ends_with(" " + road.name) && isOnPart(door->pos.xy())) {
            door->address.replace(door->address.size() - road.name.size(), road.name.size(), name);
        }
    }
}

/// The line whose ends `RoadChange::heightsM` sets.
std::vector<Vec3> lineOfPart(const Bake& bake, RoadPart part)
{
    const Road& road = bake.level->roads[part.road];
    if (const auto* drawn = findEdit<DrawnRoad>(bake.edits, road.id)) {
        return drawn->change.flow == Flow::Against ? std::vector(drawn->points.rbegin(), drawn->points.rend())
                                                   : drawn->points;
    }
    if (!part.stretch) {
        return anchorRoad(road).line;
    }
    const Stretch& stretch = bake.graph->stretches[part.stretch];
    return anchorRoad(road, stretch.roadFromM, stretch.roadToM).line;
}

} // namespace

void changeRoad(Project& project, const Bake& bake, RoadPart part, const RoadChange& change)
{
    checkEdit({.what = DrawnRoad{{{0, 0, 0}, {10, 0, 0}}, change}});
    if (change.name) {
        readdressAddedDoors(project, bake, part, *change.name);
    }
    if (auto* drawn = findEdit<DrawnRoad>(project.edits, bake.level->roads[part.road].id)) {
        changeDrawnRoad(*drawn, change);
        return;
    }
    if (change == RoadChange()) {
        return;
    }
    // What this overrides in full would only clutter the file.
    const RoadAnchor anchor = anchorPart(bake, part);
    for (Edit& edit : project.edits) {
        if (auto* earlier = std::get_if<RoadEdit>(&edit.what);
            earlier != nullptr && liesWithin(earlier->road, anchor)) {
            eachMember(earlier->change, change,
                       [](auto& old, const auto& fresh) { old = fresh ? std::nullopt : old; });
        }
    }
    removeEdits<RoadEdit>(project.edits, [](const RoadEdit& edit) { return edit.change == RoadChange(); });
    addEdit(project.edits, {.what = RoadEdit{anchor, change}});
}

void resetRoad(Project& project, const Bake& bake, RoadPart part)
{
    const std::string& id = bake.level->roads[part.road].id;
    if (auto* drawn = findEdit<DrawnRoad>(project.edits, id)) {
        drawn->change = {.name = drawn->change.name};
        return;
    }
    removeEdits<RoadEdit>(project.edits, [&](const RoadEdit& edit) {
        // An edit cuts its road at its ends, so a stretch lies wholly inside it or wholly outside.
        return std::ranges::any_of(spansInBake(bake, edit.road), [&](const RoadSpan& span) {
            return part.stretch ? span.road == part.road : bake.level->roads[span.road].id == id;
        });
    });
}

void reopenRoads(Project& project, const Bake& bake, const std::set<RoadId>& roads)
{
    const auto isReopened = [&](const RoadSpan& span) {
        return roads.contains(span.road) && bake.level->roads[span.road].shut;
    };
    for (Edit& edit : project.edits) {
        auto* road = std::get_if<RoadEdit>(&edit.what);
        auto* drawn = std::get_if<DrawnRoad>(&edit.what);
        const auto isThisEdit = [&](RoadId id) { return bake.level->roads[id].id == edit.id; };
        if (road != nullptr && road->change.flow == Flow::Closed &&
            std::ranges::any_of(spansInBake(bake, road->road), isReopened)) {
            road->change.flow.reset();
        } else if (drawn != nullptr && drawn->change.flow == Flow::Closed &&
                   std::ranges::any_of(roads, isThisEdit)) {
            drawn->change.flow.reset();
        }
    }
    removeEdits<RoadEdit>(project.edits, [](const RoadEdit& edit) { return edit.change == RoadChange(); });
}

std::vector<RoadPart> roadPartsOf(const Bake& bake, const std::set<StretchId>& stretches)
{
    const Graph& graph = *bake.graph;
    const auto idOf = [&bake](RoadId road) -> std::string_view { return bake.level->roads[road].id; };
    std::map<std::string_view, RoadId> whole;
    for (const StretchId id : stretches) {
        whole.emplace(idOf(graph.stretches[id].road), graph.stretches[id].road);
    }
    if (whole.empty()) {
        return {};
    }
    const auto notePiece = [&](RoadId road, bool included) {
        const auto found = whole.find(idOf(road));
        if (found == whole.end() || (included && found->second == road)) {
            return;
        }
        if (findEdit<DrawnRoad>(bake.edits, found->first) == nullptr) {
            whole.erase(found);
        }
    };
    for (const StretchId id : graph.stretches.ids()) {
        notePiece(graph.stretches[id].road, stretches.contains(id) || graph.stretches[id].insideJunction());
    }
    for (const ShutRoad& shut : graph.shutRoads) {
        notePiece(shut.road, false);
    }

    std::vector<RoadPart> parts;
    parts.reserve(stretches.size());
    for (const auto& [id, road] : whole) {
        parts.push_back({road, {}});
    }
    for (const StretchId id : stretches) {
        if (const RoadId road = graph.stretches[id].road; !whole.contains(idOf(road))) {
            parts.push_back({road, id});
        }
    }
    return parts;
}

std::array<double, 2> endHeightsM(const Bake& bake, RoadPart part)
{
    const std::vector<Vec3> line = lineOfPart(bake, part);
    return line.empty() ? std::array{0.0, 0.0} : std::array{line.front().z, line.back().z};
}

void slopeEndTo(Project& project, const Bake& bake, StretchId stretch, Vec2 end, double z)
{
    const RoadPart part{bake.graph->stretches[stretch].road, stretch};
    const std::vector<Vec3> line = lineOfPart(bake, part);
    std::vector heightsM{line.front().z, line.back().z};
    const bool isFirst = distance(line.front().xy(), end) < distance(line.back().xy(), end);
    (isFirst ? heightsM.front() : heightsM.back()) = tidied({0, 0, z}).z;
    changeRoad(project, bake, part, {.heightsM = heightsM});
}

RoadChange lanesChange(const Bake& bake, RoadId road, std::array<int, 2> lanes)
{
    constexpr double narrowestLaneM = 2.5;
    constexpr double usualLaneM = 3.25;
    const int count = lanes.front() + lanes.back();
    const bool fits = roadWidthM(bake.level->roads[road], bake.settings) >= narrowestLaneM * count;
    return {.widthM = fits ? std::nullopt : std::optional(usualLaneM * count), .lanes = lanes};
}

} // namespace kerbside
