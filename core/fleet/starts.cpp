#include "core/fleet/starts.h"

#include "core/base/input_error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/motion/obstacle_probe.h"
#include "core/traffic/ways_out.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace kerbside {
namespace {

struct Spot {
    LanePoint point;
    std::uint64_t luck = 0;
    /// 0 where it is in nobody's way, 1 in a single track, 2 where no cab should stand at all.
    int awkwardness = 0;
    /// How many spots on the same road, and on roads of the same name, come before it.
    std::size_t ofRoad = 0;
    std::size_t ofStreet = 0;
};

/// Evenly spaced along an edge, clear of its obstacles.
std::vector<double> placesAlong(const Lane& lane, double spacingM, const ObstacleProbe& probe)
{
    const std::vector<Swerve> swerves = probe.swervesOn(lane);
    const int count = static_cast<int>(lane.lengthM() / spacingM);
    std::vector<double> places;
    for (int i = 0; i < count; ++i) {
        const double alongM = lane.lengthM() * (i + 0.5) / count;
        const auto covers = [alongM](const Swerve& swerve) {
            return swerve.fromM() < alongM && alongM < swerve.toM();
        };
        if (std::ranges::none_of(swerves, covers)) {
            places.push_back(alongM);
        }
    }
    return places;
}

std::vector<Spot> spotsEvery(double spacingM, const Bake& bake, std::uint64_t seed,
                             const ConflictMap& conflicts)
{
    Random random(seed);
    const ObstacleProbe probe(*bake.level, bake.settings);
    std::vector<Spot> spots;
    // In a town of single tracks a cab must start in one, but no two where they would meet.
    Table<RegionId, bool> regionTaken(conflicts.regionCount());
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Edge& edge = bake.graph->edges[id];
        if (edge.reach != Reach::Served) {
            continue;
        }
        const LaneId lane = Lanes::of(id);
        bool trackTaken = edge.opposite && edge.opposite < id;
        for (const double alongM : placesAlong(edge.lane, spacingM, probe)) {
            const auto covers = [alongM](const KeepClear& length) {
                return length.fromM < alongM + leastWaitingM / 2 && alongM - leastWaitingM / 2 < length.toM;
            };
            const std::span<const KeepClear> lengths = conflicts.keepClearOn(lane);
            const auto within = std::ranges::find_if(lengths, covers);
            if (conflicts.isOutOfTheWay(lane, alongM - leastWaitingM / 2, alongM + leastWaitingM / 2)) {
                spots.push_back({{id, alongM}, random.next()});
            } else if (within == lengths.end() ? !std::exchange(trackTaken, true)
                                               : !regionTaken[within->region]) {
                if (within != lengths.end()) {
                    regionTaken[within->region] = true;
                }
                spots.push_back({{id, alongM}, random.next(), within == lengths.end() ? 1 : 2});
            }
        }
    }
    return spots;
}

/// For each road, the first that has its name. One with no name is a street of its own.
Table<RoadId, RoadId> firstOfEachName(const Level& level)
{
    std::unordered_map<std::string_view, RoadId> byName;
    Table<RoadId, RoadId> firsts;
    for (const RoadId id : level.roads.ids()) {
        const std::string& name = level.roads[id].name;
        firsts.add(name.empty() ? id : byName.try_emplace(name, id).first->second);
    }
    return firsts;
}

} // namespace

std::vector<LanePoint> startingSpots(const Bake& bake, std::size_t cabs, std::uint64_t seed)
{
    return startingSpots(bake, cabs, seed, *conflictsOf(bake));
}

std::vector<LanePoint> startingSpots(const Bake& bake, std::size_t cabs, std::uint64_t seed,
                                     const ConflictMap& conflicts)
{
    // A queue needs a metre or so over its standing gap before it can move at all.
    const double tightestM = bake.settings.cab.lengthM + bake.settings.fleet.gapM + 1.5;
    std::vector<Spot> spots = spotsEvery(tightestM, bake, seed, conflicts);
    if (spots.empty()) {
        throw InputError(bake.level->source, "",
                         "no cab can work this town: it has no roads that lead back to each other");
    }
    // The designer's own come first, and keep the others clear.
    std::vector<LanePoint> points;
    for (const Stand& stand : bake.stops->stands) {
        const LanePoint own = stand.stop.lanePoint;
        const auto crowds = [&](LanePoint point) {
            return point.edge == own.edge && std::abs(point.alongM - own.alongM) < tightestM;
        };
        if (stand.kind == StandKind::Start && points.size() < cabs && std::ranges::none_of(points, crowds)) {
            points.push_back(own);
            std::erase_if(spots, [&crowds](const Spot& spot) { return crowds(spot.point); });
        }
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) {
        return std::tie(a.awkwardness, a.luck) < std::tie(b.awkwardness, b.luck);
    });
    Table<RoadId, std::size_t> onRoad(bake.level->roads.size());
    const Table<RoadId, RoadId> streetOf = firstOfEachName(*bake.level);
    // By the first road of the street, and then by `ofRoad`.
    Table<RoadId, std::vector<std::size_t>> onStreet(onRoad.size());
    for (const LanePoint point : points) {
        ++onRoad[bake.graph->edges[point.edge].road];
    }
    for (Spot& spot : spots) {
        const RoadId id = bake.graph->edges[spot.point.edge].road;
        spot.ofRoad = onRoad[id]++;
        std::vector<std::size_t>& counts = onStreet[streetOf[id]];
        counts.resize(std::max(counts.size(), spot.ofRoad + 1));
        spot.ofStreet = counts[spot.ofRoad]++;
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) {
        return std::tie(a.awkwardness, a.ofRoad, a.ofStreet, a.luck) <
               std::tie(b.awkwardness, b.ofRoad, b.ofStreet, b.luck);
    });
    std::vector<LanePoint> inTheWay;
    for (std::size_t i = 0; i < spots.size() && points.size() < cabs; ++i) {
        if (spots[i].awkwardness > 0) {
            inTheWay.insert(inTheWay.begin(), spots[i].point);
            if (!canFirstLeave(inTheWay, *bake.graph, conflicts, tightestM)) {
                inTheWay.erase(inTheWay.begin());
                continue;
            }
        }
        points.push_back(spots[i].point);
    }
    if (points.size() < cabs) {
        throw InputError(
            bake.level->source, "",
            fmt::format("the served roads have room for {}, not {}", counted(points.size(), "cab"), cabs));
    }
    return points;
}

} // namespace kerbside
