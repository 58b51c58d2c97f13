#include "core/trips/quote.h"

#include "core/fares/pricing.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

/// A place's stop or, where its road is cut off, the stop that it would have.
std::optional<LanePoint> wouldStopAt(const Stops& stops, PlaceId place)
{
    if (const std::optional<Stop>& stop = stops.verdicts[place].stop) {
        return stop->lanePoint;
    }
    for (const Kerb& kerb : nearbyKerbs(stops, place)) {
        if (kerb.refusal == Refusal::Unreachable) {
            return kerb.stop.lanePoint;
        }
    }
    return std::nullopt;
}

} // namespace

Quote quoteJourney(const Bake& bake, Router& router, PlaceId from, PlaceId to,
                   const std::optional<Occasion>& occasion)
{
    const Stops& stops = *bake.stops;
    const std::optional<LanePoint> start = wouldStopAt(stops, from);
    const std::optional<LanePoint> end = wouldStopAt(stops, to);
    Quote quote;
    if (stops.verdicts[from].stop && stops.verdicts[to].stop) {
        quote.route = router.route(*start, *end);
        const Pricing pricing(bake.settings, bake.zoning);
        quote.price = pricing.rules().price(from, to, quote.route.value().travel,
                                            occasion.value_or(pricing.usualOccasion()));
        quote.fare = quote.price.fare();
        return quote;
    }
    const PlaceId unserved = stops.verdicts[from].stop ? to : from;
    quote.refusal =
        fmt::format("{}. {}", placeLabel(bake.level->places[unserved]), describeVerdict(stops, unserved));
    if (start && end && !router.route(*start, *end)) {
        quote.blockage = findBlockage(*bake.level, *bake.graph, *start, *end);
        quote.refusal += " " + quote.blockage->message;
    } else if (start && end && !router.route(*end, *start)) {
        // The journey could be driven, but the cab could not get to its start or away from its end.
        quote.blockage = findBlockage(*bake.level, *bake.graph, *end, *start);
        quote.refusal += " The other way is blocked. " + quote.blockage->message;
    }
    return quote;
}

} // namespace kerbside
