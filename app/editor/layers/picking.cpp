#include "app/editor/layers/picking.h"

#include "app/editor/document/survivors.h"
#include "app/editor/layers/place_artist.h"
#include "app/editor/layers/problem_artist.h"
#include "core/level/rings.h"
#include "core/stops/kerb_sides.h"
#include "core/vehicles/services.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double symbolReachPx = 9;
constexpr double dotReachPx = 6;
constexpr double roadReachPx = 3;

/// Keeps the things offered to it that are within their reach.
struct Stack {
    Vec2 spot;
    double pxPerM = 1;
    std::vector<Subject> subjects;
    /// Those offered since the last `settle`. The lowest figure goes on top.
    std::vector<std::pair<double, Subject>> offers;

    void offer(const Subject& candidate, Vec3 pos, double reachPx, double radiusM = 0)
    {
        const double awayM = distance(spot, pos.xy());
        if (awayM <= std::max(reachPx / pxPerM, radiusM)) {
            offers.emplace_back(awayM, candidate);
        }
    }

    /// Puts the offers under whatever is already on the stack.
    void settle()
    {
        std::ranges::sort(offers);
        for (const auto& [figure, subject] : offers) {
            if (std::ranges::find(subjects, subject) == subjects.end()) {
                subjects.push_back(subject);
            }
        }
        offers.clear();
    }
};

void offerMarkers(const Town& town, Stack& stack)
{
    const bool landmarksShown = stack.pxPerM >= landmarksFromPxPerM(town);
    const bool stopsShown = stack.pxPerM >= stopsFromPxPerM;
    const Box reach = Box::around(stack.spot, std::max(symbolReachPx / stack.pxPerM, 1.0));
    std::vector<std::size_t> nearby;
    town.placeIndex.search(reach, nearby);
    for (const std::size_t index : nearby) {
        const PlaceId id(index);
        const Place& place = town.level().places[id];
        const Verdict& verdict = town.stops().verdicts[id];
        if ((place.landmark && landmarksShown) || verdict.disabled) {
            stack.offer(id, place.pos, symbolReachPx, 1);
        } else if (stack.pxPerM >= doorsFromPxPerM) {
            // Zoomed out, a door's reach would otherwise cover the street in front of it.
            stack.offer(id, place.pos, std::min(dotReachPx, 4 * stack.pxPerM), 1);
        }
        if (verdict.stop && stopsShown) {
            stack.offer(id, verdict.stop->kerb, std::min(dotReachPx, 1.5 * stack.pxPerM), 0.5);
        }
    }
    for (const StandId id : IdRange<StandId>(town.stops().stands.size())) {
        stack.offer(id, town.stops().stands[id.index()].stop.pos, symbolReachPx, 1.2);
    }
    for (const BusLineId id : IdRange<BusLineId>(town.busLines().size())) {
        for (const BusCall& call : town.busLines()[id.index()].calls) {
            if (call.stop) {
                stack.offer(id, call.stop->kerb, dotReachPx, 0.8);
            }
        }
    }
    for (const ObstacleId id : IdRange<ObstacleId>(stopsShown ? town.level().obstacles.size() : 0)) {
        const Obstacle& obstacle = town.level().obstacles[id.index()];
        stack.offer(id, obstacle.pos, dotReachPx, obstacle.radiusM);
    }
    for (const ProblemId id : IdRange<ProblemId>(town.bake->problems.size())) {
        const Problem& problem = town.bake->problems[id.index()];
        if (!problem.pos || !reach.overlaps(Box::around(problem.pos->xy(), 0))) {
            continue;
        }
        if (const auto from = markedFromPxPerM(*town.bake, problem); from && stack.pxPerM >= *from) {
            stack.offer(id, *problem.pos, symbolReachPx);
        }
    }
}

/// The highest first. At a junction, that comes before its roads.
void offerRoads(const Town& town, Stack& stack)
{
    const double reachM = roadReachPx / stack.pxPerM;
    std::vector<std::size_t> nearby;
    town.stretches.search(Box::around(stack.spot, reachM), nearby);
    std::vector<Subject> roads;
    roads.reserve(nearby.size());
    for (const std::size_t index : nearby) {
        roads.emplace_back(StretchId(index));
    }
    for (const ShutRoadId id : IdRange<ShutRoadId>(town.graph().shutRoads.size())) {
        roads.emplace_back(id);
    }
    for (const Subject& road : roads) {
        const CentrePoint point = nearestOn(*roadPieceOf(town, road)->centre, stack.spot);
        const double across = distance(point.pos.xy(), stack.spot) / (point.widthM / 2 + reachM);
        if (across > 1) {
            continue;
        }
        // A metre of height outweighs any difference in distance across a road.
        const double depth = across - point.pos.z;
        stack.offers.emplace_back(depth, road);
        if (const auto* id = std::get_if<StretchId>(&road)) {
            const Stretch& stretch = town.graph().stretches[*id];
            const double junctionM = std::max((roadReachPx + 1) / stack.pxPerM, point.widthM * 0.7);
            for (const JunctionId end : {stretch.from, stretch.to}) {
                const double awayM = distance(town.graph().junctions[end].pos.xy(), stack.spot);
                if (awayM <= junctionM || stretch.insideJunction()) {
                    stack.offers.emplace_back(std::min(awayM / junctionM, 1.0) - 1.5 - point.pos.z, end);
                }
            }
        }
    }
}

} // namespace

std::vector<Subject> pickStack(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen)
{
    Stack stack{view.toWorld(screen), view.pxPerM};
    for (const Sample& cab : fleet.cabs) {
        stack.offer(cab.vehicle, cab.pos, symbolReachPx, town.sizeOf(cab.type).lengthM / 2);
    }
    stack.settle();
    offerMarkers(town, stack);
    stack.settle();
    offerRoads(town, stack);
    stack.settle();
    for (const BuildingId id : IdRange<BuildingId>(town.project.buildings.size())) {
        if (ringContains(town.project.buildings[id.index()].outline, stack.spot)) {
            stack.subjects.emplace_back(id);
        }
    }
    return stack.subjects;
}

Subject pick(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen)
{
    const std::vector<Subject> stack = pickStack(town, fleet, view, screen);
    return stack.empty() ? Subject() : stack.front();
}

std::optional<Stop> pickKerb(const Town& town, Vec2 spot, double reachM, std::optional<double> z)
{
    constexpr double aboutAsNearM = 3;
    const std::optional<Stop> nearest = stopNearest(town.stops(), spot, reachM);
    if (!nearest || !z) {
        return nearest;
    }
    return stopNearest(town.stops(), spot, distance(nearest->kerb.xy(), spot) + aboutAsNearM, z);
}

std::vector<Subject> pickWithin(const Town& town, const View& view, const Box& area)
{
    const auto inside = [&area](Vec3 pos) { return area.overlaps(Box::around(pos.xy(), 0)); };
    std::vector<Subject> found;
    for (const RoadPiece& piece : roadPieces(town)) {
        if (std::ranges::all_of(*piece.centre, inside, &CentrePoint::pos)) {
            found.push_back(piece.subject);
        }
    }
    for (const StandId id : IdRange<StandId>(town.stops().stands.size())) {
        if (inside(town.stops().stands[id.index()].stop.pos)) {
            found.emplace_back(id);
        }
    }
    for (const BuildingId id : IdRange<BuildingId>(town.project.buildings.size())) {
        if (std::ranges::all_of(town.project.buildings[id.index()].outline,
                                [&inside](Vec2 corner) { return inside(atHeight(corner, 0)); })) {
            found.emplace_back(id);
        }
    }
    const bool landmarksShown = view.pxPerM >= landmarksFromPxPerM(town);
    for (const PlaceId id : town.level().places.ids()) {
        const Place& place = town.level().places[id];
        if (inside(place.pos) && (view.pxPerM >= doorsFromPxPerM || (place.landmark && landmarksShown))) {
            found.emplace_back(id);
        }
    }
    return found;
}

} // namespace kerbside::editor
