#include "core/ground/hazards.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/ground/buildings_on_roads.h"
#include "core/ground/ground.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace kerbside {
namespace {

constexpr std::string_view dropCode = "swerve-drop";
constexpr std::string_view obstacleCode = "obstacle-in-lane";
constexpr std::string_view buildingCode = "road-through-building";

/// The ground is looked at no more often than this along a lane.
constexpr double soundingM = 5;

/// An obstacle whose top is no higher than this above the road is part of the surface.
constexpr double drivenOverM = 0.1;

/// The part of a lane, or of a road, on which a swerve would end over a drop.
struct Brink {
    Vec3 pos;
    double lengthM = 0;
    double fallM = 0;
    /// How far the body would reach past the edge.
    double overM = 0;

    void include(const Brink& other)
    {
        pos = other.fallM > fallM ? other.pos : pos;
        fallM = std::max(fallM, other.fallM);
        overM = std::max(overM, other.overM);
        lengthM += other.lengthM;
    }
};

/// The obstacles in a road's lanes, and the one that leaves least room.
struct Clutter {
    std::set<const Obstacle*> all;
    const Obstacle* worst = nullptr;
    double intoLaneM = 0;

    void include(const Obstacle* obstacle, double intoM)
    {
        all.insert(obstacle);
        worst = intoM > intoLaneM ? obstacle : worst;
        intoLaneM = std::max(intoLaneM, intoM);
    }
};

/// A street that its source has cut into many roads is one road here: its first.
Table<RoadId, RoadId> streetsOf(const Level& level)
{
    Table<RoadId, RoadId> streets;
    std::map<std::string_view, RoadId> firstNamed;
    for (const RoadId id : level.roads.ids()) {
        const std::string& name = level.roads[id].name;
        streets.add(name.empty() ? id : firstNamed.try_emplace(name, id).first->second);
    }
    return streets;
}

/// The edges that state a drop, or stand high enough above the lowest thing in the level to have one.
std::vector<EdgeId> raisedEdges(const Level& level, const Graph& graph)
{
    double lowestZ = std::numeric_limits<double>::max();
    Table<RoadId, bool> statesDrop(level.roads.size());
    for (const RoadId id : level.roads.ids()) {
        for (const RoadPoint& point : level.roads[id].points) {
            const double z = isBuried(level, level.roads[id], point.pos.z) ? 0 : point.pos.z;
            lowestZ = std::min(lowestZ, z - point.dropM.value_or(0));
            statesDrop[id] = statesDrop[id] || point.dropM >= leastDropM;
        }
    }
    for (const Place& place : level.places) {
        lowestZ = std::min(lowestZ, place.pos.z);
    }
    std::vector<EdgeId> raised;
    for (const EdgeId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        const auto isHigh = [lowestZ](const Waypoint& point) { return point.pos.z >= lowestZ + leastDropM; };
        if (statesDrop[edge.road] || std::ranges::any_of(edge.lane.waypoints, isHigh)) {
            raised.push_back(id);
        }
    }
    return raised;
}

Brink brinkOf(const Lane& lane, const Ground& ground, const Settings& settings)
{
    const double reachM = settings.probe.swerveM + settings.cab.widthM / 2;
    const double kerbSide = sideSign(settings.rules.driveOn);
    const int soundings = static_cast<int>(std::ceil(lane.lengthM() / soundingM));
    Brink brink;
    for (int i = 0; i < soundings; ++i) {
        const Waypoint point = lane.at(lane.lengthM() * (i + 0.5) / soundings);
        for (const double side : {kerbSide, -kerbSide}) {
            const double overM = reachM - (side == kerbSide ? point.kerbM : point.widthM - point.kerbM);
            const Vec2 wheel = point.pos.xy() + direction(point.heading).left() * (side * reachM);
            if (const double fallM = overM > 0.01 ? ground.fallM(point.pos, wheel) : 0; fallM >= leastDropM) {
                brink.include({point.pos, lane.lengthM() / soundings, fallM, overM});
                break;
            }
        }
    }
    return brink;
}

void addDrops(const Level& level, const Graph& graph, const std::vector<EdgeId>& raised, const Ground& ground,
              const Settings& settings, const Progress& progress, std::vector<Problem>& problems)
{
    std::vector<Brink> ofEdge(raised.size());
    parallelFor<std::size_t>(raised.size(), progress, [&](std::size_t i) {
        ofEdge[i] = brinkOf(graph.edges[raised[i]].lane, ground, settings);
    });
    const Table<RoadId, RoadId> streets = streetsOf(level);
    std::map<RoadId, std::pair<Brink, RoadId>> ofStreet;
    for (std::size_t i = 0; i < raised.size(); ++i) {
        if (ofEdge[i].lengthM > 0) {
            const RoadId road = graph.edges[raised[i]].road;
            auto& [brink, worstRoad] = ofStreet[streets[road]];
            worstRoad = ofEdge[i].fallM > brink.fallM ? road : worstRoad;
            brink.include(ofEdge[i]);
        }
    }
    for (const auto& [street, found] : ofStreet) {
        const auto& [brink, road] = found;
        problems.push_back(
            {.code = std::string(dropCode),
             .pos = brink.pos,
             .message = fmt::format(
                 "A cab could fall off {}. Cabs steer up to {:g} m sideways to pass something, and along "
                 "{:.0f} m of lane that would take a wheel {:.1f} m past the road's edge, above a drop of "
                 "up to {:.1f} m.",
                 roadInWords(level.roads[road]), settings.probe.swerveM, brink.lengthM, brink.overM,
                 brink.fallM),
             .fix = "Kerbside's own driver keeps to the road. If your game has its own driver, let it steer "
                    "less far sideways (probe.swerveM), or widen the road.",
             .road = road,
             .excessM = brink.overM});
    }
}

/// Adds each obstacle that a body driven along a lane would touch.
void sweep(const Lane& lane, const Ground& ground, const CabSettings& cab, Clutter& clutter)
{
    Box area;
    for (const Waypoint& point : lane.waypoints) {
        area.include(point.pos.xy());
    }
    for (const Obstacle* obstacle : ground.obstaclesIn(area.grown(cab.widthM / 2))) {
        // Piece by piece, since a ramp may pass over the same spot twice.
        for (std::size_t i = 1; i < lane.waypoints.size(); ++i) {
            const Vec3 from = lane.waypoints[i - 1].pos;
            const Vec3 to = lane.waypoints[i].pos;
            const Vec3 nearest = mix(from, to, nearestFraction(from.xy(), to.xy(), obstacle->pos.xy()));
            const double intoM = obstacle->radiusM + cab.widthM / 2 - planDistance(nearest, obstacle->pos);
            if (intoM > 0 && obstacle->pos.z < nearest.z + roofM &&
                obstacle->pos.z + obstacle->heightM > nearest.z + drivenOverM) {
                clutter.include(obstacle, intoM);
            }
        }
    }
}

void addObstacles(const Level& level, const Graph& graph, const Ground& ground, const Settings& settings,
                  const Progress& progress, std::vector<Problem>& problems)
{
    Table<EdgeId, Clutter> onEdge(graph.edges.size());
    Table<EdgeId, Clutter> inTurns(graph.edges.size());
    parallelFor<EdgeId>(graph.edges.size(), progress, [&](EdgeId id) {
        sweep(graph.edges[id].lane, ground, settings.cab, onEdge[id]);
        for (const TurnId turn : graph.edges[id].exits) {
            sweep(graph.turns[turn].lane, ground, settings.cab, inTurns[id]);
        }
    });
    // An obstacle in a junction is told of once, with the first road that leads to it.
    const Table<RoadId, RoadId> streets = streetsOf(level);
    std::map<RoadId, std::pair<Clutter, RoadId>> ofStreet;
    std::set<const Obstacle*> told;
    for (const Table<EdgeId, Clutter>* found : {&onEdge, &inTurns}) {
        for (const EdgeId id : graph.edges.ids()) {
            const Clutter& own = (*found)[id];
            if (own.all.empty() || (found == &inTurns && std::ranges::includes(told, own.all))) {
                continue;
            }
            auto& [clutter, worstRoad] = ofStreet[streets[graph.edges[id].road]];
            worstRoad = own.intoLaneM > clutter.intoLaneM ? graph.edges[id].road : worstRoad;
            clutter.include(own.worst, own.intoLaneM);
            clutter.all.insert(own.all.begin(), own.all.end());
            told.insert(own.all.begin(), own.all.end());
        }
    }
    for (const auto& [street, found] : ofStreet) {
        const auto& [clutter, road] = found;
        const std::size_t others = clutter.all.size() - 1;
        problems.push_back(
            {.code = std::string(obstacleCode),
             .pos = clutter.worst->pos,
             .message = fmt::format("An obstacle stands {:.1f} m into a cab's way on {}.{}",
                                    clutter.intoLaneM, roadInWords(level.roads[road]),
                                    others > 0 ? fmt::format(" That road has {} more.", others) : ""),
             .fix = "Move it off the carriageway, or close the road.",
             .road = road});
    }
}

void addBuildings(const Level& level, const Graph& graph, const Progress& progress,
                  std::vector<Problem>& problems)
{
    const std::vector<BuildingOnRoad> all = findBuildingsOnRoads(level, graph, progress);
    if (all.empty()) {
        return;
    }
    struct OnStreet {
        BuildingOnRoad worst;
        std::set<const Area*> buildings;
        double lengthM = 0;
    };
    const Table<RoadId, RoadId> streets = streetsOf(level);
    std::map<RoadId, OnStreet> ofStreet;
    for (const BuildingOnRoad& found : all) {
        OnStreet& own = ofStreet[streets[found.road]];
        own.worst = found.lengthM > own.worst.lengthM ? found : own.worst;
        own.buildings.insert(found.building);
        own.lengthM += found.lengthM;
    }
    for (const auto& [street, own] : ofStreet) {
        const std::size_t count = own.buildings.size();
        problems.push_back(
            {.code = std::string(buildingCode),
             .pos = own.worst.pos,
             .message = fmt::format(
                 "{} runs through {} for {:.0f} m.", withCapital(roadInWords(level.roads[own.worst.road])),
                 count == 1 ? "a building" : fmt::format("{} buildings", count), own.lengthM),
             .fix = "Move the road or the building in the level, or close the road. If the road goes through "
                    "an archway or into a garage, ignore this warning.",
             .road = own.worst.road});
    }
}

void sortHazards(std::vector<Problem>& hazards)
{
    std::ranges::sort(hazards, [](const Problem& a, const Problem& b) {
        return std::tie(a.code, a.road) < std::tie(b.code, b.road);
    });
}

} // namespace

std::vector<Problem> findHazards(const std::shared_ptr<const Level>& level,
                                 const std::shared_ptr<const Graph>& graph, const Settings& settings,
                                 const Progress& progress)
{
    const std::vector<EdgeId> raised = raisedEdges(*level, *graph);
    std::vector<Problem> hazards;
    addBuildings(*level, *graph, progress, hazards);
    if (raised.empty() && level->obstacles.empty()) {
        sortHazards(hazards);
        return hazards;
    }
    const Ground ground(level, graph);
    addDrops(*level, *graph, raised, ground, settings, progress, hazards);
    if (!level->obstacles.empty()) {
        addObstacles(*level, *graph, ground, settings, progress, hazards);
    }
    sortHazards(hazards);
    return hazards;
}

} // namespace kerbside
