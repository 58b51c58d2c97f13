#include "core/vehicles/listed_route.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/level/names.h"

#include <algorithm>
#include <fmt/core.h>
#include <functional>

namespace kerbside {
namespace {

PlaceId placeOnRoute(const Level& level, const Stops& stops, std::string_view name)
{
    const std::vector<PlaceId> places = placesCalled(level, name);
    std::string fault;
    if (places.empty()) {
        const PlaceId like = placeSpeltLike(level, name);
        fault = "is no place in this town";
        fault += like ? fmt::format("; the nearest is \"{}\"", placeLabel(level.places[like])) : "";
    } else if (places.size() > 1) {
        fault = fmt::format("could be any of {} places; give its id", places.size());
    } else if (!stops.verdicts[places[0]].stop) {
        fault = "has no stop";
    } else {
        return places[0];
    }
    throw InputError(fmt::format("\"{}\" {}", name, fault));
}

/// Up to a dozen landmarks, in the order of their bearings from the middle of them all. In a town with fewer
/// than two, any served place counts as one.
std::vector<PlaceId> roundOfLandmarks(const Level& level, const Stops& stops)
{
    constexpr std::size_t mostCalls = 12;
    std::vector<PlaceId> all;
    for (const PlaceId id : level.places.ids()) {
        if (stops.verdicts[id].stop) {
            all.push_back(id);
        }
    }
    const auto isLandmark = [&level](PlaceId id) { return level.places[id].landmark; };
    if (std::ranges::count_if(all, isLandmark) >= 2) {
        std::erase_if(all, std::not_fn(isLandmark));
    }
    Box bounds;
    for (const PlaceId place : all) {
        bounds.include(level.places[place].pos.xy());
    }
    std::vector<std::pair<double, PlaceId>> bearings;
    bearings.reserve(all.size());
    for (const PlaceId place : all) {
        const Vec2 pos = level.places[place].pos.xy();
        bearings.emplace_back((pos - bounds.centre()).heading(), place);
    }
    std::ranges::sort(bearings);
    std::vector<PlaceId> calls(std::min(mostCalls, all.size()));
    for (std::size_t i = 0; i < calls.size(); ++i) {
        calls[i] = bearings[i * bearings.size() / calls.size()].second;
    }
    return calls;
}

} // namespace

std::vector<PlaceId> listedRoute(const Level& level, const Stops& stops, const std::string& names)
{
    std::vector<PlaceId> calls;
    for (const std::string_view name : splitList(names, ';')) {
        calls.push_back(placeOnRoute(level, stops, name));
    }
    if (calls.empty()) {
        calls = roundOfLandmarks(level, stops);
    }
    if (calls.size() < 2) {
        throw InputError("a bus route needs two places or more");
    }
    return calls;
}

} // namespace kerbside
