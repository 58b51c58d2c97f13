#include "core/conflicts/lane_use.h"

#include "core/conflicts/footprints.h"
#include "core/geometry/box_index.h"

#include <algorithm>

namespace kerbside {
namespace {

double longestVehicleM(const Streets& streets)
{
    double longestM = streets.settings.cab.lengthM;
    for (const VehicleTypeId type :
         IdRange<VehicleTypeId>(streets.services ? streets.services->turns.size() : 0)) {
        if (std::ranges::count(streets.services->turns[type], true) > 0) {
            longestM = std::max(longestM, (*streets.services->fits)[type].type.size.lengthM);
        }
    }
    return longestM;
}

/// Of all that a lane's footprints are made from, other than the graph and the settings.
Table<LaneId, Key> keysOfUse(const Streets& streets)
{
    const Lanes lanes(streets.graph);
    const ObstacleProbe probe(streets.level, streets.settings);
    const auto stops = stopsByLane(streets);
    const Key common = Key().with(followingM(streets));
    Table<LaneId, Key> keys(lanes.size(), common);
    for (const LaneId lane : lanes.ids()) {
        Key& key = keys[lane];
        for (const Stop& stop : stops[lane]) {
            key = key.with(stop.lanePoint.alongM, stop.nudgeM, stop.farKerb);
        }
        for (const CabSettings& size : largeVehiclesOn(lane, streets)) {
            key = key.with(size.lengthM, size.widthM, size.wheelbaseM, size.turningRadiusM);
        }
        for (const Swerve& swerve : probe.swervesOn(lanes[lane])) {
            key = key.with(swerve.overFromM, swerve.overToM, swerve.rampM, swerve.offsetM, swerve.blocked);
        }
    }
    return keys;
}

} // namespace

Table<LaneId, std::vector<Stop>> stopsByLane(const Streets& streets)
{
    const Lanes lanes(streets.graph);
    Table<LaneId, std::vector<Stop>> stops(lanes.size());
    if (streets.stops == nullptr) {
        return stops;
    }
    const auto add = [&](Stop stop) {
        const auto [edge, alongM] = stop.lanePoint;
        const LaneId lane = lanes.of(edge, stop.farKerb ? lanes.count(edge) - 1 : 0);
        stop.lanePoint.alongM = lanes.abreastM(Lanes::of(edge), alongM, lane);
        stop.nudgeM -= lanes[lane].at(stop.lanePoint.alongM).kerbM - lanes[Lanes::of(edge)].at(alongM).kerbM;
        stops[lane].push_back(stop);
    };
    for (const Verdict& verdict : streets.stops->verdicts) {
        if (verdict.stop) {
            add(*verdict.stop);
        }
    }
    for (const Stand& stand : streets.stops->stands) {
        std::ranges::for_each(rankBays(*streets.stops, stand, streets.settings), add);
    }
    for (const BusLine& line :
         streets.services != nullptr ? streets.services->lines : std::vector<BusLine>()) {
        for (const BusCall& call : line.calls) {
            if (call.stop) {
                add(*call.stop);
            }
        }
    }
    return stops;
}

double followingM(const Streets& streets)
{
    return longestVehicleM(streets) + std::max(streets.settings.fleet.gapM, 3.0);
}

Table<LaneId, Staleness> stalenessOfLanes(const Streets& before, const Streets& after,
                                          const GraphChanges& changes)
{
    const Lanes lanes(after.graph);
    const Table<LaneId, Key> usedBefore = keysOfUse(before);
    const Table<LaneId, Key> used = keysOfUse(after);
    // More than any footprint reaches beyond its road.
    const double reachM = followingM(after) + after.settings.probe.swerveM;
    Table<LaneId, Box> reaches;
    reaches.reserve(lanes.size());
    std::vector<Box> areas = changes.areas();
    for (const LaneId lane : lanes.ids()) {
        reaches.add(boundsOf(lanes[lane]).grown(reachM));
        if (const LaneId same = changes.earlier(lane); same && usedBefore[same] != used[lane]) {
            areas.push_back(reaches[lane]);
        }
    }
    // A change alters the footprints of the lanes that lead out of it, and so the conflicts of all that touch
    // those lanes.
    Table<LaneId, Staleness> staleness(lanes.size(), Staleness::Kept);
    for (const Staleness ring : {Staleness::Stale, Staleness::Stale, Staleness::BesideStale}) {
        const BoxIndex inner(areas);
        for (const LaneId lane : lanes.ids()) {
            if (staleness[lane] == Staleness::Kept && inner.anyOverlaps(reaches[lane])) {
                staleness[lane] = ring;
                areas.push_back(reaches[lane]);
            }
        }
    }
    return staleness;
}

} // namespace kerbside
