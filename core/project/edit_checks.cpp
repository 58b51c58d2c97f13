#include "core/project/edit_checks.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/rings.h"

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

void require(bool holds, const char* otherwise)
{
    if (!holds) {
        throw InputError(otherwise);
    }
}

constexpr int mostLanes = 8;

bool isHeight(double metres)
{
    return std::abs(metres) <= 10'000;
}

void checkDemand(std::optional<double> demand)
{
    require(!demand || (*demand >= 0 && *demand <= mostPlaceDemand),
            "a place's demand must be from 0 to 1,000");
}

void check(const RoadChange& change)
{
    require(!change.widthM || (*change.widthM >= 1 && *change.widthM <= 60),
            "a road's width must be from 1 to 60 m");
    require(!change.speedMph || (*change.speedMph >= 1 && *change.speedMph <= 200),
            "a road's speed must be from 1 to 200 mph");
    require(!change.cornerSpeeds || CornerSpeeds::parse(*change.cornerSpeeds),
            "corner speeds must be radius:speed pairs such as 10:8mph, 25:15mph");
    if (change.lanes) {
        const auto [along, against] = *change.lanes;
        require(along >= 0 && against >= 0 && along + against >= 1 && std::max(along, against) <= mostLanes,
                "a road must have at least one lane, and at most 8 each way");
    }
    if (change.heightsM) {
        require(change.heightsM->size() == 1 || change.heightsM->size() == 2,
                "a road takes one height, or one for each end");
        require(std::ranges::all_of(*change.heightsM, isHeight), "a height must be within 10 km of zero");
    }
}

void check(const DrawnRoad& road)
{
    // Lanes take memory by the metre, so one slip of the mouse must not draw a road across a continent.
    constexpr double longestM = 100'000;
    double lengthM = 0;
    for (std::size_t i = 1; i < road.points.size(); ++i) {
        lengthM += planDistance(road.points[i - 1], road.points[i]);
    }
    require(lengthM >= 1, "a road needs two points at least a metre apart");
    require(lengthM <= longestM, "a drawn road may be at most 100 km long");
    if (road.shape == RoadShape::Roundabout) {
        require(road.points.size() == 2, "a roundabout has two points: its centre and a spot on its ring");
        require(lengthM >= leastRoundaboutRadiusM && lengthM <= 500,
                "a roundabout's radius must be from 8 to 500 m");
    }
    check(road.change);
}

} // namespace

void checkOutline(std::span<const Vec2> outline)
{
    require(outline.size() >= 3 && std::abs(ringArea(outline)) >= 1,
            "an outline needs three corners, and at least a square metre between them");
    require(!ringCrossesItself(outline), "an outline must not cross itself");
}

void checkBuilding(const DrawnBuilding& building)
{
    checkOutline(building.outline);
    require(building.heightM >= 1 && building.heightM <= 1000, "a building must be from 1 to 1,000 m high");
    require(isHeight(building.groundZ), "a height must be within 10 km of zero");
}

void checkJunction(const JunctionEdit& junction)
{
    if (!junction.plan) {
        return;
    }
    const PlanEdit& plan = *junction.plan;
    require(!plan.stages.empty() && plan.stages.size() <= 16, "a signal plan has from 1 to 16 stages");
    require(plan.amberS >= 0 && plan.amberS <= 30 && plan.allRedS >= 0 && plan.allRedS <= 60,
            "amber lasts up to 30 s, and all-red up to 60 s");
    require(plan.offsetS >= 0 && plan.offsetS <= 3600, "a plan's offset must be from 0 to 3,600 s");
    for (const StageEdit& stage : plan.stages) {
        require(stage.greenS >= 3 && stage.greenS <= 600, "a stage's green must last from 3 to 600 s");
        require(std::ranges::all_of(
                    stage.green,
                    [&plan](int group) { return group >= 0 && std::cmp_less(group, plan.groups.size()); }),
                "a stage names a group that its plan does not have");
    }
}

void checkBusRoute(const BusRouteEdit& route)
{
    require(!trimmed(route.name).empty(), "a bus route needs a name");
    require(route.buses >= 0 && route.buses <= 1000, "a route may have up to 1,000 buses");
}

void checkZone(const DrawnZone& zone)
{
    checkOutline(zone.outline);
    require(!trimmed(zone.name).empty(), "a zone needs a name");
    require(zone.name.size() <= mostZoneNameBytes, "a zone's name may take up to 60 bytes");
    require(zone.surcharge >= 0 && zone.surcharge <= mostMoney,
            "a surcharge must be from 0 to 10,000,000 minor units");
}

void checkFixedFare(const FixedFareEdit& fixed)
{
    require(fixed.fare >= 0 && fixed.fare <= mostMoney,
            "a fixed fare must be from 0 to 10,000,000 minor units");
}

Edit checkEdit(Edit edit)
{
    if (const auto* road = edit.as<RoadEdit>()) {
        check(road->change);
    } else if (const auto* drawn = edit.as<DrawnRoad>()) {
        check(*drawn);
    } else if (const auto* place = edit.as<AddedPlace>()) {
        require(!trimmed(place->address).empty() || !trimmed(place->name).empty(),
                "a place needs an address or a name");
        checkDemand(place->demand);
    } else if (const auto* changed = edit.as<PlaceEdit>()) {
        checkDemand(changed->change.demand);
    } else if (const auto* stand = edit.as<StandEdit>()) {
        require(stand->lengthM >= 0 && stand->lengthM <= 500, "a rank may be up to 500 m long");
    } else if (const auto* turn = edit.as<TurnEdit>()) {
        const auto isPair = [](LanePair pair) {
            return std::ranges::min(pair) >= 0 && std::ranges::max(pair) < 16;
        };
        require(std::ranges::all_of(turn->lanes, isPair), "lanes are numbered from 0 to 15");
    } else if (const auto* ignored = edit.as<IgnoredProblem>()) {
        require(!trimmed(ignored->reason).empty(), "give a reason for ignoring the problem");
    }
    return edit;
}

} // namespace kerbside
