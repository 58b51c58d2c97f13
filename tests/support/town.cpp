#include "tests/support/town.h"

#include "core/base/units.h"
#include "core/editing/fixes.h"
#include "core/level/names.h"
#include "core/runtime/base/random.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace kerbside::test {
namespace {

NodeKey keyAt(Vec3 point)
{
    return std::llround(point.x * 10) * 1'000'000 + std::llround(point.y * 10);
}

QJsonArray inFrame(Frame frame, Vec3 p)
{
    switch (frame) {
    case Frame::Unreal:
        return {p.x * 100, -p.y * 100, p.z * 100};
    case Frame::Godot:
        return {p.x, p.z, -p.y};
    case Frame::Unity:
        return {p.x, p.z, p.y};
    case Frame::Metres:
        break;
    }
    return {p.x, p.y, p.z};
}

QJsonObject roadIn(Frame frame, const Road& road)
{
    QJsonArray points;
    for (const RoadPoint& point : road.points) {
        QJsonObject object{{"pos", inFrame(frame, point.pos)}};
        if (point.arrive && point.leave) {
            object["arrive"] = inFrame(frame, *point.arrive);
            object["leave"] = inFrame(frame, *point.leave);
        }
        points << object;
    }
    QJsonObject object{{"id", road.id.c_str()}, {"name", road.name.c_str()},     {"oneWay", road.oneWay},
                       {"closed", road.closed}, {"roundabout", road.roundabout}, {"points", points}};
    if (road.widthM) {
        object["width"] = *road.widthM * (frame == Frame::Unreal ? 100 : 1);
    }
    return object;
}

void addRandomStreet(Town& town, Random& random, Vec3 from, Vec3 to)
{
    const Vec3 side = atHeight((to - from).xy().unit().left(), 0);
    const Vec3 middle = mix(from, to, random.between(0.3, 0.7)) + side * random.between(-12, 12);
    Road& road = random.fraction() < 0.5 ? town.road({from, middle, to}) : town.road({to, middle, from});
    road.oneWay = random.fraction() < 0.3;
    road.widthM = random.between(3.5, 9);
    road.speedMps = random.between(5, 20);
    const std::string name = road.id;
    town.door("1 " + name, middle + side * 9);
    town.door("2 " + name, middle - side * 9);
    if (random.fraction() < 0.3) {
        const Vec3 start = mix(from, middle, random.between(0.1, 0.9));
        const Vec3 end = start + atHeight(direction(random.between(-pi, pi)), 0) * random.between(4, 40);
        town.road({start, end}).oneWay = random.fraction() < 0.3;
    }
    if (random.fraction() < 0.1) {
        town.road({from, mix(from, to, 0.5) - side * 28, to});
    }
}

} // namespace

Road& Town::road(const std::vector<Vec3>& points, const std::string& name)
{
    Road road{.id = name.empty() ? "r" + std::to_string(level.roads.size()) : name, .name = name};
    for (const Vec3 point : points) {
        road.points.push_back({point});
    }
    return level.roads[level.roads.add(road)];
}

Road& Town::oneWay(const std::vector<Vec3>& points, const std::string& name)
{
    Road& added = road(points, name);
    added.oneWay = true;
    return added;
}

Road& Town::circle(Vec2 centre, double radiusM, const std::string& name)
{
    constexpr int spans = 12;
    const double step = std::copysign(2 * pi / spans, radiusM);
    Road& added = road({}, name);
    added.closed = true;
    for (int i = 0; i < spans; ++i) {
        const Vec2 out = direction(step * i) * std::abs(radiusM);
        const Vec3 tangent = atHeight(out.left() * (4 * std::tan(step / 4)), 0);
        added.points.push_back({atHeight(centre + out, 0), tangent, tangent});
    }
    return added;
}

Road& Town::way(const std::vector<Vec3>& points, const std::string& name)
{
    Road& added = road(points, name);
    added.joining = Joining::ByNode;
    for (RoadPoint& point : added.points) {
        point.node = keyAt(point.pos);
    }
    return added;
}

void Town::rule(TurnRule::Kind kind, const std::vector<std::string>& roads)
{
    TurnRule rule{.id = "rule" + std::to_string(level.turnRules.size()), .kind = kind};
    for (const std::string& name : roads) {
        const auto found = std::ranges::find(level.roads, name, &Road::id);
        if (!rule.roads.empty()) {
            const std::vector<RoadPoint>& before = level.roads[rule.roads.back()].points;
            const NodeKey last = *before.back().node;
            const bool meetsAtLast = found->points.front().node == last || found->points.back().node == last;
            rule.nodes.push_back(meetsAtLast ? last : *before.front().node);
        }
        rule.roads.emplace_back(static_cast<std::size_t>(found - level.roads.begin()));
    }
    level.turnRules.push_back(rule);
}

Place& Town::door(const std::string& address, Vec3 pos)
{
    return level.places[level.places.add({.id = address, .pos = pos, .address = address})];
}

void Town::fix(const std::string& code, const std::string& label)
{
    const auto now = baked();
    for (const Fix& offered : fixesFor(*now, problemsWith(*now, code).at(0))) {
        if (label.empty() || offered.label == label) {
            offered.make(project);
            return;
        }
    }
    throw std::runtime_error("no such fix is offered for " + code);
}

std::shared_ptr<const Bake> Town::baked() const
{
    return bake(std::make_shared<const Level>(level), project);
}

std::string Town::fileIn(Frame frame) const
{
    QJsonArray roads;
    for (const Road& road : level.roads) {
        roads << roadIn(frame, road);
    }
    QJsonArray places;
    for (const Place& place : level.places) {
        places << QJsonObject{{"id", place.id.c_str()},
                              {"pos", inFrame(frame, place.pos)},
                              {"address", place.address.c_str()},
                              {"name", place.name.c_str()},
                              {"landmark", place.landmark}};
    }
    QJsonObject settings;
    for (const auto& [key, value] : project.settings) {
        settings[key.c_str()] = value.c_str();
    }
    const QJsonObject file{
        {"format", "kerbside-level"}, {"version", 1},   {"frame", std::string(frameName(frame)).c_str()},
        {"settings", settings},       {"roads", roads}, {"places", places}};
    return QJsonDocument(file).toJson().toStdString();
}

Town randomTown(std::uint64_t seed)
{
    constexpr std::size_t side = 4;
    Random random(seed);
    std::vector<Vec3> corners;
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t column = 0; column < side; ++column) {
            corners.push_back({90.0 * static_cast<double>(column) + random.between(-20, 20),
                               90.0 * static_cast<double>(row) + random.between(-20, 20), 0});
        }
    }
    Town town;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (i % side + 1 < side && random.fraction() < 0.85) {
            addRandomStreet(town, random, corners[i], corners[i + 1]);
        }
        if (i + side < corners.size() && random.fraction() < 0.85) {
            addRandomStreet(town, random, corners[i], corners[i + side]);
        }
    }
    town.circle({600, 0}, 30).oneWay = random.fraction() < 0.5;
    return town;
}

Town withLanesAndSignals(Town town, std::uint64_t seed)
{
    Random random(seed);
    for (Road& road : town.level.roads) {
        if (random.fraction() < 0.3) {
            road.lanesForward = 2 + static_cast<int>(random.below(2));
            road.lanesBackward = road.oneWay ? 0 : 1 + static_cast<int>(random.below(2));
            road.widthM = 3.2 * (road.lanesForward + road.lanesBackward);
            road.roadClass = RoadClass::Main;
        }
    }
    const auto plain = town.baked();
    for (const Junction& junction : plain->graph->junctions) {
        if (junction.arms > 2 && random.fraction() < 0.5) {
            const auto control = static_cast<Control>(random.below(controlNames.size()));
            town.level.junctions.push_back(
                {junction.pos, random.fraction() < 0.4 ? Control::Signals : control});
        }
    }
    return town;
}

Town gridTown(int side)
{
    Town town;
    for (int line = 0; line < side; ++line) {
        for (int block = 0; block + 1 < side; ++block) {
            const double across = 100.0 * line;
            const double along = 100.0 * block;
            const std::string row = town.road({{along, across}, {along + 100, across}}).id;
            town.door("1 " + row, {along + 50, across + 6});
            town.door("2 " + row, {along + 50, across - 6});
            const std::string column = town.road({{across, along}, {across, along + 100}}).id;
            town.door("1 " + column, {across + 6, along + 50});
            town.door("2 " + column, {across - 6, along + 50});
        }
    }
    return town;
}

PlaceId placeCalled(const Bake& bake, const std::string& id)
{
    return placesCalled(*bake.level, id).at(0);
}

const Verdict& verdictOf(const Bake& bake, const std::string& id)
{
    return bake.stops->verdicts[placeCalled(bake, id)];
}

std::vector<Problem> problemsWith(const Bake& bake, const std::string& code)
{
    std::vector<Problem> found;
    std::ranges::copy_if(bake.problems, std::back_inserter(found),
                         [&code](const Problem& problem) { return problem.code == code; });
    return found;
}

const std::string& roadOf(const Bake& bake, EdgeId edge)
{
    return bake.level->roads[bake.graph->edges[edge].road].id;
}

LanePoint laneAt(const Bake& bake, Vec2 point, Vec2 heading)
{
    LanePoint best;
    double leastM = std::numeric_limits<double>::max();
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Lane& lane = bake.graph->edges[id].lane;
        const LaneMatch match = lane.nearest(point);
        if (match.distanceM < leastM && direction(lane.at(match.alongM).heading).dot(heading) > 0) {
            leastM = match.distanceM;
            best = {id, match.alongM};
        }
    }
    return best;
}

double tightestRadiusM(const Lane& lane)
{
    double tightestM = std::numeric_limits<double>::max();
    for (std::size_t i = 2; i < lane.waypoints.size(); ++i) {
        const Vec2 a = lane.waypoints[i - 2].pos.xy();
        const Vec2 b = lane.waypoints[i - 1].pos.xy();
        const Vec2 c = lane.waypoints[i].pos.xy();
        tightestM = std::min(tightestM,
                             distance(a, c) / (2 * std::abs(std::sin(angleBetween(b - a, c - b))) + 1e-12));
    }
    return tightestM;
}

} // namespace kerbside::test
