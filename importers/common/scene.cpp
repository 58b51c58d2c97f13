#include "importers/common/scene.h"

#include "core/level/names.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/scenery.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

/// The width of a lane that does not state one.
constexpr double laneWidthM = 3.5;

const std::string& firstOf(const std::string& a, const std::string& b)
{
    return a.empty() ? b : a;
}

Road markedRoad(SceneObject& object, ImportPaths paths)
{
    const Marks& marks = object.marks;
    Road road = std::move(*object.spline);
    road.id = object.id;
    road.name = firstOf(firstOf(marks.roadName, marks.name), road.name);
    road.surface = firstOf(marks.surface, road.surface);
    road.roadClass = marks.roadClass.value_or(road.roadClass);
    road.speedMps = marks.speedMps ? marks.speedMps : road.speedMps;
    road.section = marks.section;
    road.closed = road.closed || marks.closed;
    road.roundabout = road.roundabout || marks.roundabout;
    road.oneWay = marks.oneWay.value_or(road.oneWay) || road.roundabout;
    if (marks.lanes) {
        const auto [first, second] = *marks.lanes;
        road.oneWay = road.oneWay || second == 0;
        road.lanesBackward = road.oneWay ? 0 : (second < 0 ? first / 2 : second);
        road.lanesForward = second < 0 ? first - road.lanesBackward : first;
        // It is about to be turned round.
        if (marks.reversed) {
            std::swap(road.lanesForward, road.lanesBackward);
        }
    }
    if (marks.widthM) {
        setWidth(road, *marks.widthM);
    }
    if (paths == ImportPaths::Lanes && !object.certainRoad) {
        road.oneWay = true;
        road.joining = Joining::AtEnds;
        road.widthM = road.widthM.value_or(laneWidthM);
    }
    closeIfRepeated(road);
    if (marks.reversed) {
        reverse(road);
    }
    return road;
}

/// The first address carries the name, and each further one is another door at the same spot.
void addPlaces(const SceneObject& object, Level& level)
{
    const Marks& marks = object.marks;
    Place place;
    place.id = object.id;
    place.pos = *object.pos;
    place.landmark = marks.landmark;
    place.name = firstOf(marks.landmarkName, marks.name);
    if (place.name.empty() && marks.addresses.empty()) {
        place.name = firstOf(object.label, firstOf(object.id, "Landmark"));
    }
    for (std::size_t index = 0; index < std::max<std::size_t>(1, marks.addresses.size()); ++index) {
        place.address = marks.addresses.empty() ? "" : marks.addresses[index];
        level.places.add(place);
        place.id = object.id.empty() ? "" : fmt::format("{}/{}", object.id, index + 2);
        place.name.clear();
        place.landmark = false;
    }
}

void addPoint(SceneObject& object, const std::set<std::string>& streets, Level& level)
{
    Marks& marks = object.marks;
    // Labels are free text, so one counts as an address only if its street is a road of this scene.
    const std::string_view street = streetOfAddress(object.label);
    if (marks.addresses.empty() && !street.empty() && streets.contains(nameKey(street))) {
        marks.addresses.push_back(object.label);
    }
    const bool isPlace = object.certainPlace || marks.landmark || !marks.addresses.empty();
    if ((isPlace || marks.obstacle || marks.hasSignals) && !object.pos) {
        report(level, Severity::Warning, "no-position",
               fmt::format("{}: {} is tagged, but the file does not say where it is", level.source,
                           firstOf(object.label, object.id)),
               "Tag an object that has a position of its own.");
        return;
    }
    if (isPlace) {
        addPlaces(object, level);
    }
    if (marks.hasSignals) {
        level.junctions.push_back({*object.pos, Control::Signals});
    }
    if (marks.obstacle) {
        level.obstacles.push_back({object.id, *object.pos, marks.radiusM.value_or(unstatedObstacleRadiusM),
                                   marks.heightM.value_or(unstatedObstacleHeightM)});
    }
}

void addSolid(const SceneObject& object, Level& level)
{
    const AreaKind kind = object.marks.area.value_or(AreaKind::Building);
    const std::string& label = firstOf(object.label, object.id);
    if (object.solid->corners.empty()) {
        skip(level, nounFor(kind), "the file does not give its size, so add a box or a collision shape to it",
             label);
        return;
    }
    Area area = areaUnder(*object.solid, kind);
    area.id = object.id;
    area.heightM = kind == AreaKind::Building && object.marks.heightM ? object.marks.heightM : area.heightM;
    addArea(std::move(area), label, level);
}

/// An open spline that is tagged as water is a river, and any other is an outline.
void addOutline(SceneObject& object, Level& level)
{
    const Marks& marks = object.marks;
    const std::string& label = firstOf(object.label, object.id);
    Road& spline = *object.spline;
    spline.closed = spline.closed || marks.closed;
    closeIfRepeated(spline);
    if (marks.area == AreaKind::Water && !spline.closed) {
        addLine({.id = object.id,
                 .kind = LineKind::Waterway,
                 .points = pointsAlong(spline),
                 .widthM = marks.widthM.value_or(usualWidthM(LineKind::Waterway)),
                 .name = marks.name},
                label, level);
        return;
    }
    Area area{.id = object.id, .kind = *marks.area, .heightM = marks.heightM};
    setOutline(area, pointsAlong(spline));
    addArea(std::move(area), label, level);
}

} // namespace

bool mayBeHouse(const Marks& marks)
{
    return !marks.addresses.empty() && !marks.notBuilding && !marks.obstacle;
}

void addScene(std::vector<SceneObject> objects, ImportPaths paths, Level& level)
{
    const bool anyTagged = std::ranges::any_of(
        objects, [](const SceneObject& object) { return object.spline && object.marks.isRoad == true; });
    std::set<std::string> streets;
    for (SceneObject& object : objects) {
        const std::string& label = firstOf(object.label, object.id);
        for (const std::string& tag : object.marks.unreadable) {
            report(level, Severity::Warning, "unreadable-tag",
                   fmt::format("{}: {}: the value in {} makes no sense, and is ignored", level.source, label,
                               excerpt(tag)),
                   "Write values as in Width:5.6m, Speed:20mph or Class:lane.", object.pos);
        }
        if (object.solid) {
            addSolid(object, level);
        }
        if (!object.spline) {
            continue;
        }
        if (object.marks.area && object.marks.isRoad != true && !object.certainRoad) {
            addOutline(object, level);
        } else if (object.marks.isRoad.value_or(object.certainRoad || !anyTagged)) {
            streets.insert(nameKey(level.roads[level.roads.add(markedRoad(object, paths))].name));
            for (const Unread& part : object.unread) {
                skip(level, part.kind, part.reason, label);
            }
        } else {
            skip(level, "spline", "not tagged as a road", label);
        }
    }
    for (SceneObject& object : objects) {
        addPoint(object, streets, level);
    }
}

void setWidth(Road& road, double widthM)
{
    road.widthM = widthM;
    for (RoadPoint& point : road.points) {
        point.widthM.reset();
    }
}

Vec3 forwardAt(const Road& road, std::size_t index)
{
    const RoadPoint& point = road.points[index];
    const Vec3 tangent = point.leave.value_or(point.arrive.value_or(Vec3{}));
    const Vec3 chord = road.points[std::min(index + 1, road.points.size() - 1)].pos -
                       road.points[index > 0 ? index - 1 : 0].pos;
    return tangent == Vec3{} ? chord : tangent;
}

void reverse(Road& road)
{
    std::ranges::reverse(road.points);
    std::swap(road.lanesForward, road.lanesBackward);
    for (RoadPoint& point : road.points) {
        std::swap(point.arrive, point.leave);
        point.arrive = point.arrive ? std::optional(-*point.arrive) : std::nullopt;
        point.leave = point.leave ? std::optional(-*point.leave) : std::nullopt;
        point.bank = 0 - point.bank;
    }
}

void closeIfRepeated(Road& road)
{
    constexpr double samePointM = 0.001;
    if (road.points.size() > 3 && (road.points.front().pos - road.points.back().pos).length() < samePointM) {
        road.closed = true;
        road.points.front().arrive = road.points.back().arrive;
        road.points.pop_back();
    }
}

} // namespace kerbside
