#include "core/ground/hazards.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/graph/graph_changes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace kerbside {
namespace {

constexpr std::string_view dropCode = "swerve-drop";
constexpr std::string_view obstacleCode = "obstacle-in-lane";
constexpr std::string_view buildingCode = "road-through-building";

/// An obstacle whose top is no higher than this above the road is part of the surface.
constexpr double drivenOverM = 0.1;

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

void addDrops(const Level& level, const Graph& graph, const Table<RoadId, RoadId>& streets,
              const Settings& settings, Hazards& hazards)
{
    std::map<RoadId, std::pair<Brink, RoadId>> ofStreet;
    for (const EdgeId id : graph.edges.ids()) {
        if (const std::optional<Brink>& own = hazards.brinks[id]; own && own->lengthM > 0) {
            const RoadId road = graph.edges[id].road;
            auto& [brink, worstRoad] = ofStreet[streets[road]];
            worstRoad = own->fallM > brink.fallM ? road : worstRoad;
            brink.include(*own);
        }
    }
    for (const auto& [street, found] : ofStreet) {
        const auto& [brink, road] = found;
        hazards.problems.push_back(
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

void addObstacles(const Level& level, const Graph& graph, const Table<RoadId, RoadId>& streets,
                  const Ground& ground, const Settings& settings, const Progress& progress,
                  std::vector<Problem>& problems)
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

void addBuildings(const Level& level, const Graph& graph, const Table<RoadId, RoadId>& streets,
                  Hazards& hazards)
{
    struct OnStreet {
        BuildingOnRoad worst;
        RoadId worstRoad;
        std::set<const Area*> buildings;
        double lengthM = 0;
    };
    std::map<RoadId, OnStreet> ofStreet;
    for (const StretchId id : hazards.throughBuildings.ids()) {
        for (const BuildingOnRoad& found : hazards.throughBuildings[id]) {
            const RoadId road = graph.stretches[id].road;
            OnStreet& own = ofStreet[streets[road]];
            if (found.lengthM > own.worst.lengthM) {
                own.worst = found;
                own.worstRoad = road;
            }
            own.buildings.insert(found.building);
            own.lengthM += found.lengthM;
        }
    }
    for (const auto& [street, own] : ofStreet) {
        const std::size_t count = own.buildings.size();
        hazards.problems.push_back(
            {.code = std::string(buildingCode),
             .pos = own.worst.pos,
             .message = fmt::format(
                 "{} runs through {} for {:.0f} m.", withCapital(roadInWords(level.roads[own.worstRoad])),
                 count == 1 ? "a building" : fmt::format("{} buildings", count), own.lengthM),
             .fix = "Move the road or the building in the level, or close the road. If the road goes through "
                    "an archway or into a garage, ignore this warning.",
             .road = own.worstRoad});
    }
}

/// `changes` are those since `earlier`, and are given only with it.
void searchBuildings(const Hazards* earlier, const std::optional<GraphChanges>& changes,
                     const Progress& progress, Hazards& hazards)
{
    const HazardGround& now = hazards.ground;
    const bool areTheSame = earlier != nullptr && earlier->ground.scenery == now.scenery;
    hazards.buildings = areTheSame ? earlier->buildings : std::make_shared<const Buildings>(*now.scenery);
    if (hazards.buildings->empty()) {
        return;
    }
    hazards.throughBuildings = Table<StretchId, std::vector<BuildingOnRoad>>(now.graph->stretches.size());
    parallelFor<StretchId>(now.graph->stretches.size(), progress, [&](StretchId id) {
        const StretchId same = areTheSame ? changes->earlier(id) : StretchId();
        hazards.throughBuildings[id] =
            same ? earlier->throughBuildings[same]
                 : buildingsOn(now.graph->stretches[id], *now.level, *now.graph, *hazards.buildings);
    });
}

/// Gives the raised edges that are left to be looked at.
std::vector<EdgeId> keepBrinks(const Hazards* earlier, const std::optional<GraphChanges>& changes,
                               Hazards& hazards)
{
    // Twice as far as the ground is judged from, which also covers the disc of a large junction.
    constexpr double reachM = 100;
    const HazardGround& now = hazards.ground;
    hazards.brinks = Table<EdgeId, std::optional<Brink>>(now.graph->edges.size());
    std::vector<EdgeId> raised = raisedEdges(*now.level, *now.graph);
    // Doors say how low the ground lies.
    if (earlier == nullptr || earlier->ground.scenery != now.scenery ||
        !std::ranges::equal(earlier->ground.level->places, now.level->places, {}, &Place::pos, &Place::pos)) {
        return raised;
    }
    const BoxIndex changed(changes->areas());
    std::erase_if(raised, [&](EdgeId id) {
        if (const EdgeId same = changes->earlier(id);
            same && !changed.anyOverlaps(boundsOf(now.graph->edges[id].lane).grown(reachM))) {
            hazards.brinks[id] = earlier->brinks[same];
        }
        return hazards.brinks[id].has_value();
    });
    return raised;
}

} // namespace

Hazards findHazards(const HazardGround& ground, const Settings& settings, const Hazards* earlier,
                    const Progress& progress)
{
    const Level& level = *ground.level;
    const Graph& graph = *ground.graph;
    Hazards hazards{.ground = ground};
    std::optional<GraphChanges> changes;
    if (earlier != nullptr) {
        changes.emplace(*earlier->ground.graph, graph);
    }
    const Table<RoadId, RoadId> streets = streetsOf(level);
    searchBuildings(earlier, changes, progress, hazards);
    addBuildings(level, graph, streets, hazards);
    if (const std::vector<EdgeId> raised = keepBrinks(earlier, changes, hazards);
        !raised.empty() || !level.obstacles.empty()) {
        const Ground surfaces(ground.level, ground.graph);
        parallelFor<std::size_t>(raised.size(), progress, [&](std::size_t i) {
            hazards.brinks[raised[i]] = brinkOf(graph.edges[raised[i]].lane, surfaces, settings);
        });
        if (!level.obstacles.empty()) {
            addObstacles(level, graph, streets, surfaces, settings, progress, hazards.problems);
        }
    }
    addDrops(level, graph, streets, settings, hazards);
    std::ranges::sort(hazards.problems, [](const Problem& a, const Problem& b) {
        return std::tie(a.code, a.road) < std::tie(b.code, b.road);
    });
    return hazards;
}

} // namespace kerbside
