#include "core/runtime/fleet/starts.h"

#include "core/runtime/base/random.h"
#include "core/runtime/traffic/ways_out.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kerbside::runtime {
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

/// A queue needs a metre or so over its standing gap before it can move at all.
double tightestSpacingM(const Town& town)
{
    return town.settings.cab.lengthM + town.settings.fleet.gapM + 1.5;
}

std::vector<Spot> allSpots(const Town& town, std::uint64_t seed)
{
    const ConflictMap& conflicts = town.conflicts;
    Random random(seed);
    std::vector<Spot> spots;
    // In a town of single tracks a cab must start in one, but no two where they would meet.
    Table<RegionId, bool> regionTaken(conflicts.regionCount());
    for (const EdgeId id : town.network.edges.ids()) {
        const Edge& edge = town.network.edges[id];
        if (edge.reach != Reach::Served) {
            continue;
        }
        const LaneId lane = Lanes::of(id);
        bool trackTaken = edge.opposite && edge.opposite < id;
        for (const double alongM : spotsAlong(town, id)) {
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

} // namespace

std::vector<double> spotsAlong(const Town& town, EdgeId edge)
{
    const Lane& lane = town.network.edges[edge].lane;
    const int count = static_cast<int>(lane.lengthM() / tightestSpacingM(town));
    std::vector<double> places;
    for (int i = 0; i < count; ++i) {
        const double alongM = lane.lengthM() * (i + 0.5) / count;
        const auto covers = [alongM](const Swerve& swerve) {
            return swerve.fromM() < alongM && alongM < swerve.toM();
        };
        if (std::ranges::none_of(town.swerves[Lanes::of(edge)], covers)) {
            places.push_back(alongM);
        }
    }
    return places;
}

std::string describeShortfall(std::size_t spots, std::size_t vehicles)
{
    if (spots == 0) {
        return "no cab can work this town: it has no roads that lead back to each other";
    }
    return "the served roads have room for " + std::to_string(spots) + (spots == 1 ? " cab" : " cabs") +
           ", not " + std::to_string(vehicles);
}

std::vector<LanePoint> startingSpots(const Town& town, std::size_t vehicles, std::uint64_t seed)
{
    const double tightestM = tightestSpacingM(town);
    std::vector<Spot> spots = allSpots(town, seed);
    if (spots.empty()) {
        return {};
    }
    // The designer's own come first, and keep the others clear.
    std::vector<LanePoint> points;
    for (const LanePoint own : town.starts) {
        const auto crowds = [&](LanePoint point) {
            return point.edge == own.edge && std::abs(point.alongM - own.alongM) < tightestM;
        };
        if (points.size() < vehicles && std::ranges::none_of(points, crowds)) {
            points.push_back(own);
            std::erase_if(spots, [&crowds](const Spot& spot) { return crowds(spot.point); });
        }
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) {
        return std::tie(a.awkwardness, a.luck) < std::tie(b.awkwardness, b.luck);
    });
    Table<RoadId, std::size_t> onRoad(town.roads.size());
    // By the first road of the street, and then by `ofRoad`.
    Table<RoadId, std::vector<std::size_t>> onStreet(onRoad.size());
    for (const LanePoint point : points) {
        ++onRoad[town.network.edges[point.edge].road];
    }
    for (Spot& spot : spots) {
        const RoadId id = town.network.edges[spot.point.edge].road;
        spot.ofRoad = onRoad[id]++;
        std::vector<std::size_t>& counts = onStreet[town.roads[id].street];
        counts.resize(std::max(counts.size(), spot.ofRoad + 1));
        spot.ofStreet = counts[spot.ofRoad]++;
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) {
        return std::tie(a.awkwardness, a.ofRoad, a.ofStreet, a.luck) <
               std::tie(b.awkwardness, b.ofRoad, b.ofStreet, b.luck);
    });
    PoolList<LanePoint> inTheWay;
    for (std::size_t i = 0; i < spots.size() && points.size() < vehicles; ++i) {
        if (spots[i].awkwardness > 0) {
            inTheWay.insert(inTheWay.begin(), spots[i].point);
            if (!canFirstLeave(inTheWay, town, tightestM)) {
                inTheWay.erase(inTheWay.begin());
                continue;
            }
        }
        points.push_back(spots[i].point);
    }
    return points;
}

std::vector<Start> startsFor(const Town& town, std::span<const VehicleTypeId> types, std::size_t cars,
                             std::uint64_t seed)
{
    const auto isLarge = [&town](VehicleTypeId type) { return !town.types[type].goesEverywhere(); };
    const bool anyIsLarge = std::ranges::any_of(types, isLarge);
    std::vector<LanePoint> spots = startingSpots(
        town, anyIsLarge || cars > 0 ? std::numeric_limits<std::size_t>::max() : types.size(), seed);
    std::vector<LanePoint> chosen(types.size());
    // The large ones choose first, and take the spots on either side as well.
    const double roomM = tightestSpacingM(town) + town.longestM - town.settings.cab.lengthM;
    for (std::size_t i = 0; i < types.size(); ++i) {
        const auto suits = [&](LanePoint spot) {
            const double lengthM = town.network.edges[spot.edge].lane.lengthM();
            return town.types[types[i]].drives(spot.edge) && spot.alongM > roomM / 2 &&
                   spot.alongM < lengthM - roomM / 2 &&
                   town.conflicts.isOutOfTheWay(Lanes::of(spot.edge), spot.alongM - 1, spot.alongM + 1);
        };
        if (const auto found = isLarge(types[i]) ? std::ranges::find_if(spots, suits) : spots.end();
            found != spots.end()) {
            const LanePoint own = chosen[i] = *found;
            std::erase_if(spots, [=](LanePoint spot) {
                return spot.edge == own.edge && std::abs(spot.alongM - own.alongM) < roomM;
            });
        }
    }
    std::vector<Start> starts;
    auto next = spots.begin();
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (i + cars == types.size()) {
            std::stable_partition(next, spots.end(),
                                  [&town](LanePoint spot) { return town.throughRoads[spot.edge]; });
        }
        const LanePoint spot = !isLarge(types[i]) && next != spots.end() ? *next++ : chosen[i];
        if (!spot.edge) {
            break;
        }
        starts.push_back(cleanStart(town.network, spot));
        starts.back().type = types[i];
    }
    return starts;
}

void appendMix(std::vector<VehicleTypeId>& types, std::span<const TypeShare> mix, std::size_t vehicles)
{
    std::vector<double> owed(mix.size());
    for (std::size_t i = 0; i < vehicles; ++i) {
        for (std::size_t kind = 0; kind < mix.size(); ++kind) {
            owed[kind] += mix[kind].share;
        }
        const auto most = std::ranges::max_element(owed);
        const bool isDue = most != owed.end() && *most >= 0.5;
        types.push_back(isDue ? mix[static_cast<std::size_t>(most - owed.begin())].type : cabType);
        if (isDue) {
            *most -= 1;
        }
    }
}

} // namespace kerbside::runtime
