#include "core/fleet/starts.h"

#include "core/base/input_error.h"
#include "core/base/random.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace kerbside {
namespace {

struct Spot {
    LanePoint point;
    std::uint64_t luck = 0;
    /// How many spots on the same road, and on roads of the same name, come before it.
    std::size_t ofRoad = 0;
    std::size_t ofStreet = 0;
};

std::vector<Spot> spotsEvery(double spacingM, const Bake& bake, std::uint64_t seed)
{
    Random random(seed);
    std::vector<Spot> spots;
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Edge& edge = bake.graph->edges[id];
        const Waypoint& first = edge.lane.waypoints.front();
        // The two directions of a narrow road share their ground.
        const bool sharesGround =
            edge.opposite && edge.opposite < id && first.widthM - 2 * first.kerbM < bake.settings.cab.widthM;
        const int count = edge.reach != Reach::Served || sharesGround
                              ? 0
                              : static_cast<int>(edge.lane.lengthM() / spacingM);
        for (int i = 0; i < count; ++i) {
            spots.push_back({{id, edge.lane.lengthM() * (i + 0.5) / count}, random.next()});
        }
    }
    return spots;
}

} // namespace

std::vector<LanePoint> startingSpots(const Bake& bake, std::size_t cabs, std::uint64_t seed)
{
    // A queue needs a metre or so over its standing gap before it can move at all.
    const double tightestM = bake.settings.cab.lengthM + bake.settings.fleet.gapM + 1.5;
    std::vector<Spot> spots = spotsEvery(tightestM, bake, seed);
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
    if (points.size() + spots.size() < cabs) {
        throw InputError(bake.level->source, "",
                         fmt::format("the served roads have room for {}, not {}",
                                     counted(points.size() + spots.size(), "cab"), cabs));
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) { return a.luck < b.luck; });
    Table<RoadId, std::size_t> onRoad(bake.level->roads.size());
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> onStreet;
    for (const LanePoint point : points) {
        ++onRoad[bake.graph->edges[point.edge].road];
    }
    for (Spot& spot : spots) {
        const RoadId id = bake.graph->edges[spot.point.edge].road;
        const Road& road = bake.level->roads[id];
        spot.ofRoad = onRoad[id]++;
        spot.ofStreet = onStreet[{spot.ofRoad, road.name.empty() ? road.id : road.name}]++;
    }
    std::ranges::sort(spots, [](const Spot& a, const Spot& b) {
        return std::tie(a.ofRoad, a.ofStreet, a.luck) < std::tie(b.ofRoad, b.ofStreet, b.luck);
    });
    for (std::size_t i = 0; points.size() < cabs; ++i) {
        points.push_back(spots[i].point);
    }
    return points;
}

} // namespace kerbside
