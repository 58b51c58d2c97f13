// The questions that a selected door, or a stop being dragged, asks of the kerbs.
#include "core/roads/road_rules.h"
#include "core/stops/door_walks.h"
#include "core/walks/walk_search.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

std::optional<Stop> nearestOnSides(const Stops& stops, Vec2 point, double reachM, std::optional<double> z,
                                   std::span<const KerbSide> sides)
{
    const double levelM = stops.search->settings().stops.maxHeightM;
    std::optional<Stop> nearest;
    std::pair<bool, double> least{true, std::numeric_limits<double>::max()};
    for (const EdgeId edge : stops.search->edgesNear(point, reachM)) {
        const LanePoint at{edge, stops.search->graph().edges[edge].lane.nearest(point).alongM};
        for (const KerbSide side : sides) {
            const Stop stop = stopAt(stops, at, side);
            const std::pair apart(z && std::abs(stop.kerb.z - *z) > levelM, distance(stop.kerb.xy(), point));
            if (hasKerb(stops, edge, side) && apart.second <= reachM && apart < least) {
                least = apart;
                nearest = stop;
            }
        }
    }
    return nearest;
}

} // namespace

bool hasKerb(const Road& road, KerbSide side, const StopSettings& settings)
{
    return side == KerbSide::Near || (isOneWay(road) && road.eitherKerb.value_or(settings.oneWayEitherSide));
}

bool hasKerb(const Stops& stops, EdgeId edge, KerbSide side)
{
    return stops.search->hasKerb(edge, side);
}

std::vector<Kerb> nearbyKerbs(const Stops& stops, PlaceId place)
{
    const KerbSearch& search = *stops.search;
    return search.lastListing().get(place, [&] { return DoorWalks(search, place).nearbyKerbs(); });
}

WalkedKerb walkToKerb(const Stops& stops, PlaceId place, LanePoint at, KerbSide side)
{
    const KerbSearch& search = *stops.search;
    return DoorWalks(search, place).walkTo(search.judge(search.level().places[place].pos, at, side));
}

Kerb judgeKerb(const Stops& stops, PlaceId place, LanePoint at)
{
    return walkToKerb(stops, place, at, KerbSide::Near).kerb;
}

std::vector<Vec3> walkPath(Vec3 door, const std::vector<Vec2>& via, Vec3 kerb)
{
    const double lengthM = lengthThrough(door.xy(), via, kerb.xy());
    std::vector<Vec3> path{door};
    double walkedM = 0;
    for (const Vec2 corner : via) {
        walkedM += distance(path.back().xy(), corner);
        path.push_back(atHeight(corner, mix(door.z, kerb.z, walkedM / lengthM)));
    }
    path.push_back(kerb);
    return path;
}

std::optional<ObstructionKind> crossedByWalk(const Stops& stops, PlaceId place)
{
    const Verdict& verdict = stops.verdicts[place];
    if (!verdict.stop) {
        return std::nullopt;
    }
    return verdict.pinned ? walkToKerb(stops, place, verdict.stop->lanePoint, sideOf(*verdict.stop)).crosses
                          : stops.search->notesOn(place).crosses;
}

Stop stopAt(const Stops& stops, LanePoint at, KerbSide side)
{
    Stop stop = stops.search->judge({}, at, side).stop;
    stop.walkM = 0;
    return stop;
}

Stop stopAt(const Stops& stops, LanePoint at)
{
    return stopAt(stops, at, KerbSide::Near);
}

std::vector<KerbRun> kerbRuns(const Stops& stops, PlaceId place, double reachM, KerbSide side)
{
    constexpr double stepM = 0.5;
    const Vec3 door = stops.search->level().places[place].pos;
    std::vector<KerbRun> runs;
    for (const EdgeId edge : stops.search->edgesNear(door.xy(), reachM)) {
        const double lengthM = stops.search->graph().edges[edge].lane.lengthM();
        const int steps = hasKerb(stops, edge, side) ? static_cast<int>(lengthM / stepM) + 1 : 0;
        bool running = false;
        for (int step = 0; step < steps; ++step) {
            const double fromM = lengthM * step / steps;
            const double toM = lengthM * (step + 1) / steps;
            const Kerb kerb = stops.search->judge(door, {edge, (fromM + toM) / 2}, side);
            const bool within = kerb.stop.walkM <= reachM;
            if (within && running && runs.back().refusal == kerb.refusal) {
                runs.back().toM = toM;
            } else if (within) {
                runs.push_back({edge, fromM, toM, kerb.refusal});
            }
            running = within;
        }
    }
    return runs;
}

std::vector<KerbRun> kerbRuns(const Stops& stops, PlaceId place, double reachM)
{
    return kerbRuns(stops, place, reachM, KerbSide::Near);
}

const std::vector<KerbRun>& noStoppingOn(const Stops& stops, KerbSide side)
{
    // The town of a saved run has no search, and no stretches on either side.
    return side == KerbSide::Far && stops.search ? stops.search->farNoStopping() : stops.noStopping;
}

std::optional<Stop> stopNearest(const Stops& stops, Vec2 point, double reachM, std::optional<double> z)
{
    return nearestOnSides(stops, point, reachM, z, bothKerbSides);
}

std::optional<LanePoint> kerbAt(const Stops& stops, Vec2 point, double reachM, std::optional<double> z)
{
    const std::optional<Stop> stop = nearestOnSides(stops, point, reachM, z, std::array{KerbSide::Near});
    return stop ? std::optional(stop->lanePoint) : std::nullopt;
}

RoadId roadWithBetterFarKerb(const Stops& stops, PlaceId place)
{
    const std::optional<Kerb>& refused = stops.verdicts[place].refused;
    if (!refused || refused->refusal != Refusal::WrongSide) {
        return {};
    }
    const KerbSearch& search = *stops.search;
    const LanePoint at = refused->stop.lanePoint;
    const RoadId road = search.graph().edges[at.edge].road;
    if (!isOneWay(search.level().roads[road]) || search.hasKerb(at.edge, KerbSide::Far)) {
        return {};
    }
    const Kerb across = search.bestFrom(search.level().places[place].pos, at, KerbSide::Far);
    return across.refusal == Refusal::None ? road : RoadId();
}

} // namespace kerbside
