#include "core/edits/road_changes.h"

#include "core/anchors/road_anchors.h"
#include "core/base/units.h"
#include "core/roads/split_road.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace kerbside {
namespace {

void setFlow(Road& road, Flow flow, bool reversed)
{
    road.shut = flow == Flow::Closed;
    if (flow == Flow::Closed) {
        return;
    }
    if (flow != Flow::TwoWay && (flow == Flow::Against) != reversed) {
        reverseRoad(road);
    }
    // The road keeps the lanes that it has, shared out anew.
    const bool wasOneWay = road.oneWay || road.roundabout;
    const int lanes = road.lanesForward + road.lanesBackward;
    road.oneWay = flow != Flow::TwoWay;
    road.roundabout = road.roundabout && road.oneWay;
    if (road.oneWay) {
        road.lanesForward = lanes;
        road.lanesBackward = 0;
    } else if (wasOneWay) {
        road.lanesBackward = lanes / 2;
        road.lanesForward = lanes / 2;
    }
}

void setLanes(Road& road, std::array<int, 2> lanes, bool reversed)
{
    const bool oneWay = road.oneWay || road.roundabout;
    road.lanesForward = oneWay ? lanes.front() + lanes.back() : lanes.at(reversed ? 1 : 0);
    road.lanesBackward = oneWay ? 0 : lanes.at(reversed ? 0 : 1);
}

/// The addresses that have the old name still know their street.
void rename(Road& road, const std::string& name)
{
    if (!road.name.empty() && road.name != name) {
        road.otherNames.push_back(road.name);
    }
    road.name = name;
}

void changeSpans(Level& level, const std::vector<RoadSpan>& spans, const RoadChange& change, NodeKey& freeKey)
{
    const RoadId id = spans.front().road;
    const double lengthM = lineOf(level.roads[id]).lengthM();
    std::vector<double> cutsM;
    std::map<std::size_t, bool> reversedPieces;
    for (const RoadSpan& span : spans) {
        if (span.fromM > (cutsM.empty() ? 0 : cutsM.back())) {
            cutsM.push_back(span.fromM);
        }
        reversedPieces[cutsM.size()] = span.reversed;
        if (span.toM < lengthM) {
            cutsM.push_back(span.toM);
        }
    }
    std::vector<Road> pieces = splitRoad(level.roads[id], cutsM, freeKey);
    for (const auto& [piece, reversed] : reversedPieces) {
        makeChange(pieces[piece], change, reversed);
    }
    replaceRoad(level, id, std::move(pieces));
}

/// The height of these roads where they come nearest a point.
double heightNear(const Level& level, const std::vector<RoadSpan>& spans, Vec2 point)
{
    std::pair nearest(std::numeric_limits<double>::max(), 0.0);
    for (const RoadSpan& span : spans) {
        const Vec3 foot = nearestOn(lineOf(level.roads[span.road]).points, point).pos;
        nearest = std::min(nearest, {distance(foot.xy(), point), foot.z});
    }
    return nearest.second;
}

/// A road that shares a node with a raised one stays joined to it, so its own point there rises too.
void setHeights(Level& level, const std::vector<RoadSpan>& spans, const RoadEdit& edit)
{
    const std::vector<double>& heightsM = edit.change.heightsM.value();
    const Centreline line = lineOf(edit.road);
    const double firstRiseM = heightsM.front() - heightNear(level, spans, line.points.front().pos.xy());
    const double lastRiseM = heightsM.back() - heightNear(level, spans, line.points.back().pos.xy());
    const bool isLevel = heightsM.size() == 1;
    std::map<NodeKey, double> nodeHeights;
    std::set<RoadId> done;
    for (const RoadSpan& span : spans) {
        if (!done.insert(span.road).second) {
            continue;
        }
        for (RoadPoint& point : level.roads[span.road].points) {
            const double alongM = nearestOn(line.points, point.pos.xy()).alongM;
            const Vec2 rise = directionOn(line.points, alongM) * ((lastRiseM - firstRiseM) / line.lengthM());
            point.pos.z = isLevel ? heightsM.front()
                                  : point.pos.z + mix(firstRiseM, lastRiseM, alongM / line.lengthM());
            for (std::optional<Vec3>* tangent : {&point.arrive, &point.leave}) {
                if (*tangent) {
                    (*tangent)->z = isLevel ? 0 : (*tangent)->z + rise.dot((*tangent)->xy());
                }
            }
            if (point.node) {
                nodeHeights[*point.node] = point.pos.z;
            }
        }
    }
    for (Road& road : level.roads) {
        for (RoadPoint& point : road.points) {
            if (const auto node = point.node ? nodeHeights.find(*point.node) : nodeHeights.end();
                node != nodeHeights.end()) {
                point.pos.z = node->second;
            }
        }
    }
}

/// Anchors find their roads by name and height, so neither changes until every anchor has found its road.
void changeNamesAndHeights(Level& level, const Edits& edits)
{
    std::vector<std::pair<const RoadEdit*, std::vector<RoadSpan>>> found;
    for (const Edit& edit : edits) {
        if (const auto* road = edit.as<RoadEdit>();
            road != nullptr && (road->change.name || road->change.heightsM)) {
            found.emplace_back(road, findRoad(level, road->road));
        }
    }
    for (const auto& [edit, spans] : found) {
        for (const RoadSpan& span : spans) {
            makeChange(level.roads[span.road], {.name = edit->change.name}, span.reversed);
        }
        if (edit->change.heightsM && !spans.empty()) {
            setHeights(level, spans, *edit);
        }
    }
}

} // namespace

void makeChange(Road& road, const RoadChange& change, bool reversed)
{
    if (change.name) {
        rename(road, *change.name);
    }
    if (change.lanes) {
        setLanes(road, *change.lanes, reversed);
    }
    if (change.flow) {
        setFlow(road, *change.flow, reversed);
    }
    road.roadClass = change.roadClass.value_or(road.roadClass);
    if (change.widthM) {
        road.widthM = change.widthM;
        road.maxWidthM.reset();
        for (RoadPoint& point : road.points) {
            point.widthM.reset();
        }
    }
    if (change.speedMph) {
        road.speedMps = fromMph(*change.speedMph);
    }
    if (change.eitherKerb) {
        road.eitherKerb = change.eitherKerb;
    }
    if (change.cornerSpeeds) {
        road.cornerSpeeds = CornerSpeeds::parse(*change.cornerSpeeds);
    }
}

void changeRoads(Level& level, const Edits& edits, NodeKey& freeKey)
{
    for (const Edit& edit : edits) {
        const auto* road = edit.as<RoadEdit>();
        if (road == nullptr) {
            continue;
        }
        std::map<RoadId, std::vector<RoadSpan>> spansOf;
        for (const RoadSpan& span : findRoad(level, road->road)) {
            spansOf[span.road].push_back(span);
        }
        RoadChange allButName = road->change;
        allButName.name.reset();
        for (const auto& [id, spans] : spansOf) {
            changeSpans(level, spans, allButName, freeKey);
        }
        if (spansOf.empty()) {
            level.problems.push_back(orphanedEdit(edit, "its road is no longer there"));
        }
    }
    changeNamesAndHeights(level, edits);
}

void replaceRoad(Level& level, RoadId id, std::vector<Road> pieces)
{
    std::erase_if(pieces, [](const Road& piece) { return piece.points.size() < 2; });
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        level.roads[i == 0 ? id : level.roads.add({})] = std::move(pieces[i]);
    }
}

} // namespace kerbside
