#include "app/editor/tools/picking.h"

#include "app/editor/canvas/place_artist.h"
#include "app/editor/canvas/problem_artist.h"

namespace kerbside::editor {
namespace {

constexpr double symbolReachPx = 9;
constexpr double dotReachPx = 6;
constexpr double roadReachPx = 3;

/// Keeps the nearest of the things offered to it that are within their reach.
struct Nearest {
    Vec2 spot;
    double pxPerM = 1;
    Subject subject;
    double bestM = std::numeric_limits<double>::max();

    bool found() const { return subject != Subject(); }

    void offer(const Subject& candidate, Vec3 pos, double reachPx, double radiusM = 0)
    {
        const double awayM = distance(spot, pos.xy());
        if (awayM < bestM && awayM <= std::max(reachPx / pxPerM, radiusM)) {
            subject = candidate;
            bestM = awayM;
        }
    }
};

void offerMarkers(const Town& town, Nearest& nearest)
{
    const bool landmarksShown = nearest.pxPerM >= landmarksFromPxPerM(*town.bake);
    const bool stopsShown = nearest.pxPerM >= stopsFromPxPerM;
    for (const PlaceId id : town.level().places.ids()) {
        const Place& place = town.level().places[id];
        if (place.landmark && landmarksShown) {
            nearest.offer(id, place.pos, symbolReachPx, 1);
        } else if (nearest.pxPerM >= doorsFromPxPerM) {
            // Zoomed out, a door's reach would otherwise cover the street in front of it.
            nearest.offer(id, place.pos, std::min(dotReachPx, 4 * nearest.pxPerM), 1);
        }
        if (const auto& stop = town.stops().verdicts[id].stop; stop && stopsShown) {
            nearest.offer(id, stop->kerb, std::min(dotReachPx, 1.5 * nearest.pxPerM), 0.5);
        }
    }
    for (const ObstacleId id : IdRange<ObstacleId>(stopsShown ? town.level().obstacles.size() : 0)) {
        const Obstacle& obstacle = town.level().obstacles[id.index()];
        nearest.offer(id, obstacle.pos, dotReachPx, obstacle.radiusM);
    }
    for (const ProblemId id : IdRange<ProblemId>(town.bake->problems.size())) {
        const Problem& problem = town.bake->problems[id.index()];
        if (const auto from = markedFromPxPerM(*town.bake, problem); from && nearest.pxPerM >= *from) {
            nearest.offer(id, *problem.pos, symbolReachPx);
        }
    }
}

/// The road on top, or its junction if the spot is at one.
Subject pickRoad(const Town& town, Nearest nearest)
{
    const double reachM = roadReachPx / nearest.pxPerM;
    std::vector<std::size_t> near;
    town.stretches.search(Box::around(nearest.spot, reachM), near);
    StretchId top;
    double topScore = std::numeric_limits<double>::lowest();
    double topWidthM = 0;
    for (const std::size_t index : near) {
        const CentrePoint point = nearestOn(town.graph().stretches[StretchId(index)].centre, nearest.spot);
        const double awayM = distance(point.pos.xy(), nearest.spot);
        // A metre of height outweighs any difference in distance across a road.
        const double score = point.pos.z - awayM / (point.widthM / 2 + reachM);
        if (awayM <= point.widthM / 2 + reachM && score > topScore) {
            top = StretchId(index);
            topScore = score;
            topWidthM = point.widthM;
        }
    }
    if (!top) {
        return {};
    }
    const Stretch& stretch = town.graph().stretches[top];
    for (const JunctionId end : {stretch.from, stretch.to}) {
        nearest.offer(end, town.graph().junctions[end].pos, roadReachPx + 1, topWidthM * 0.7);
    }
    if (nearest.found()) {
        return nearest.subject;
    }
    return stretch.insideJunction() ? Subject(stretch.from) : Subject(top);
}

} // namespace

Subject pick(const Town& town, const FleetFrame& fleet, const View& view, Vec2 screen)
{
    Nearest nearest{view.toWorld(screen), view.pxPerM};
    for (const Sample& cab : fleet.cabs) {
        nearest.offer(cab.vehicle, cab.pos, symbolReachPx, town.bake->settings.cab.lengthM / 2);
    }
    if (!nearest.found()) {
        offerMarkers(town, nearest);
    }
    return nearest.found() ? nearest.subject : pickRoad(town, nearest);
}

} // namespace kerbside::editor
