#include "core/project/edit_checks.h"

#include "core/base/input_error.h"
#include "core/base/text.h"

namespace kerbside {
namespace {

void require(bool holds, const char* otherwise)
{
    if (!holds) {
        throw InputError(otherwise);
    }
}

void check(const RoadChange& change)
{
    require(!change.widthM || (*change.widthM >= 1 && *change.widthM <= 60),
            "a road's width must be from 1 to 60 m");
    require(!change.speedMph || (*change.speedMph >= 1 && *change.speedMph <= 200),
            "a road's speed must be from 1 to 200 mph");
    require(!change.cornerSpeeds || CornerSpeeds::parse(*change.cornerSpeeds),
            "corner speeds must be radius:speed pairs such as 10:8mph, 25:15mph");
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
    check(road.change);
}

} // namespace

Edit checkEdit(Edit edit)
{
    if (const auto* road = edit.as<RoadEdit>()) {
        check(road->change);
    } else if (const auto* drawn = edit.as<DrawnRoad>()) {
        check(*drawn);
    } else if (const auto* place = edit.as<AddedPlace>()) {
        require(!trimmed(place->address).empty() || !trimmed(place->name).empty(),
                "a place needs an address or a name");
    } else if (const auto* ignored = edit.as<IgnoredProblem>()) {
        require(!trimmed(ignored->reason).empty(), "give a reason for ignoring the problem");
    }
    return edit;
}

} // namespace kerbside
