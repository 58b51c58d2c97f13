#include "core/vehicles/vehicle_fit.h"

#include "core/graph/components.h"
#include "core/runtime/network/lane_id.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// A lane must be this much wider than the vehicle.
constexpr double spareWidthM = 0.3;

/// A three-point turn is laid for the cab's wheelbase, and suits only one that is within this share of it.
constexpr double wheelbaseShare = 0.1;

bool isLikeACab(const CabSettings& size, const CabSettings& cab)
{
    return size.lengthM <= cab.lengthM && size.widthM <= cab.widthM &&
           size.turningRadiusM <= cab.turningRadiusM &&
           std::abs(size.wheelbaseM - cab.wheelbaseM) <= wheelbaseShare * cab.wheelbaseM;
}

bool canSteer(const Lane& lane, const CabSettings& size)
{
    // A cab's own lanes are laid to exactly its steerable radius.
    const double mostCurvature = 1.01 / steerableRadiusM(size);
    return std::ranges::all_of(
        lane.waypoints, [=](const Waypoint& point) { return std::abs(point.curvature) <= mostCurvature; });
}

bool isWideEnough(const Level& level, const Graph& graph, EdgeId id, const CabSettings& size)
{
    const Edge& edge = graph.edges[id];
    const auto hasRoom = [&size](const Waypoint& point) {
        return 2 * point.kerbM >= size.widthM + spareWidthM;
    };
    return level.roads[edge.road].maxWidthM.value_or(size.widthM) >= size.widthM &&
           std::ranges::all_of(edge.lane.waypoints, hasRoom);
}

/// Swerves round the level's obstacles are laid for the cab, so nothing larger drives a lane that has one.
bool isClearOfObstacles(const Level& level, const Lane& lane, const CabSettings& size)
{
    return std::ranges::none_of(level.obstacles, [&](const Obstacle& obstacle) {
        if (planDistance(obstacle.pos, lane.waypoints.front().pos) >
            lane.lengthM() + obstacle.radiusM + size.widthM) {
            return false;
        }
        const LaneMatch nearest = lane.nearest(obstacle.pos.xy());
        const double aboveM = obstacle.pos.z - lane.at(nearest.alongM).pos.z;
        constexpr double headroomM = 3;
        return nearest.distanceM < obstacle.radiusM + size.widthM / 2 && aboveM < headroomM &&
               aboveM + obstacle.heightM > 0;
    });
}

VehicleFit fitOf(const Level& level, const Graph& graph, const VehicleType& type, const CabSettings& cab)
{
    VehicleFit fit{type, isLikeACab(type.size, cab)};
    if (fit.fitsEverywhere) {
        return fit;
    }
    const Lanes lanes(graph);
    const auto suits = [&](LaneId lane) {
        return canSteer(lanes[lane], type.size) && isClearOfObstacles(level, lanes[lane], type.size);
    };
    for (const EdgeId edge : graph.edges.ids()) {
        fit.edges.add(isWideEnough(level, graph, edge, type.size) && suits(Lanes::of(edge)) &&
                      std::ranges::all_of(graph.edges[edge].outerLanes, suits));
    }
    for (const TurnId id : graph.turns.ids()) {
        const Turn& turn = graph.turns[id];
        bool fits = fit.edges[turn.from] && fit.edges[turn.to] && turn.kind != TurnKind::ThreePoint;
        lanes.forEachLaneOf(id, [&](LaneId lane) { fits = fits && suits(lane); });
        fit.turns.add(fits);
    }
    return fit;
}

} // namespace

VehicleFits fitVehicles(const Level& level, const Graph& graph, const Settings& settings)
{
    VehicleFits fits;
    for (const VehicleType& type : vehicleTypes(settings)) {
        fits.add(fitOf(level, graph, type, settings.cab));
    }
    return fits;
}

VehicleTypeId fitNamed(const VehicleFits& fits, std::string_view name)
{
    VehicleTypes types;
    for (const VehicleFit& fit : fits) {
        types.add(fit.type);
    }
    return typeNamed(types, name);
}

std::string whyUnfit(const Level& level, const Graph& graph, const VehicleFit& fit, TurnId id)
{
    const Turn& turn = graph.turns[id];
    const auto nameOf = [&](EdgeId edge) { return roadInWords(level.roads[graph.edges[edge].road]); };
    for (const EdgeId edge : {turn.from, turn.to}) {
        if (!fit.fits(edge)) {
            const bool isBend = !canSteer(graph.edges[edge].lane, fit.type.size);
            const char* const other = isBend ? "has too tight a bend" : "has an obstacle in the way";
            return fmt::format("{} {}", nameOf(edge),
                               isWideEnough(level, graph, edge, fit.type.size) ? other : "is too narrow");
        }
    }
    if (turn.kind == TurnKind::ThreePoint) {
        return fmt::format("it would have to make a three-point turn on {}", nameOf(turn.from));
    }
    return fmt::format("the turn from {} into {} is too tight", nameOf(turn.from), nameOf(turn.to));
}

Table<TurnId, bool> roamingTurns(const Graph& graph, const VehicleFit& fit)
{
    const Moves& moves = graph.moves;
    const Components components = findComponents(moves, fit.turns);
    std::vector<double> lengthsM(components.count);
    for (const StateId state : moves.edgeOf.ids()) {
        if (moves.served[state] && liesOnALoop(state, moves, components, fit.turns)) {
            lengthsM[components.of[state]] += graph.edges[moves.edgeOf[state]].lane.lengthM();
        }
    }
    const auto longest = std::ranges::max_element(lengthsM);
    const auto chosen = static_cast<std::size_t>(longest - lengthsM.begin());
    Table<TurnId, bool> turns(graph.turns.size());
    for (const StateId state : moves.edgeOf.ids()) {
        for (const Move move : moves.from(state)) {
            if (*longest > 0 && fit.turns[move.turn] && components.of[state] == chosen &&
                components.of[move.to] == chosen) {
                turns[move.turn] = true;
            }
        }
    }
    return turns;
}

} // namespace kerbside
