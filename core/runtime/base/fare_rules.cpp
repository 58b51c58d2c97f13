#include "core/runtime/base/fare_rules.h"

#include "core/runtime/base/town_clock.h"

#include <algorithm>
#include <utility>

namespace kerbside {

void Zoning::apply(FareTerms& terms, ZoneId from, ZoneId to) const
{
    terms.surcharge = (from ? zones[from].surcharge : 0) + (to && to != from ? zones[to].surcharge : 0);
    terms.fixed.reset();
    if (!from || !to) {
        return;
    }
    for (const FixedFare& fixed : fixedFares) {
        if ((fixed.one == from && fixed.other == to) || (fixed.one == to && fixed.other == from)) {
            terms.fixed = fixed.fare;
        }
    }
}

const CabClass& FareRules::classOf(VehicleTypeId type) const
{
    const auto found = std::ranges::find(classes, type, &CabClass::type);
    return found == classes.end() ? classes.front() : *found;
}

TimeBand FareRules::bandAt(std::int32_t minute) const
{
    const auto found =
        std::ranges::find_if(bands, [minute](const TimeBand& one) { return one.holds(minute); });
    return found == bands.end() ? TimeBand() : *found;
}

std::int32_t FareRules::surgePercent(std::size_t requestsWaiting, std::size_t cabsFree) const
{
    const std::size_t excess = requestsWaiting - std::min(requestsWaiting, cabsFree);
    const std::size_t percent = 100 + static_cast<std::size_t>(surgeStepPercent) * excess / (cabsFree + 1);
    return static_cast<std::int32_t>(std::min(percent, static_cast<std::size_t>(surgeCapPercent)));
}

Price FareRules::price(PlaceId from, PlaceId to, Travel travel, const Occasion& occasion) const
{
    Price price{.occasion = occasion,
                .band = bandAt(occasion.minute),
                .pickupZone = zoning->zoneOf(from),
                .dropOffZone = zoning->zoneOf(to)};
    FareTerms zoned;
    zoning->apply(zoned, price.pickupZone, price.dropOffZone);
    if (zoned.fixed) {
        price.fixed = *zoned.fixed;
        return price;
    }

    // Each amount is what the formula's answer gains from one more of its inputs, so they add up exactly.
    const Tariff& whole = classOf(occasion.type).tariff;
    Tariff tariff;
    FareTerms terms;
    Money soFar = 0;
    const auto gainFrom = [&](std::int64_t& input, std::int64_t value) {
        input = value;
        const Money fare = fareOnTerms(tariff, travel, terms);
        return fare - std::exchange(soFar, fare);
    };
    price.base = gainFrom(tariff.base, whole.base);
    price.booking = gainFrom(tariff.booking, whole.booking);
    price.distance = gainFrom(tariff.perKm, whole.perKm);
    price.time = gainFrom(tariff.perMinute, whole.perMinute);
    price.toMinimum = gainFrom(tariff.minimum, whole.minimum);
    price.pickupSurcharge =
        gainFrom(terms.surcharge, price.pickupZone ? zoning->zones[price.pickupZone].surcharge : 0);
    price.dropOffSurcharge = gainFrom(terms.surcharge, zoned.surcharge);
    price.banded = gainFrom(terms.bandPerMille, price.band.perMille);
    price.surge = gainFrom(terms.surgePercent, occasion.surgePercent);
    price.rounding = gainFrom(terms.roundTo, roundTo);
    return price;
}

std::string bandHoursText(const TimeBand& band)
{
    return timeOfDayText(band.fromMinute) + "-" + timeOfDayText(band.toMinute);
}

std::vector<FareLine> fareLines(const Price& price, const Zoning& zoning)
{
    using Kind = FareLine::Kind;
    // The designer may have deleted the zone since the quote was given.
    const auto nameOf = [&zoning](ZoneId zone) {
        return zoning.zones.contains(zone) ? zoning.zones[zone].name : std::string("Zone");
    };
    const std::string times = " \xc3\x97";
    std::vector<FareLine> lines{
        {Kind::Base, "Base fare", price.base},
        {Kind::Booking, "Booking fee", price.booking},
        {Kind::Distance, "Distance", price.distance},
        {Kind::Time, "Time", price.time},
        {Kind::Minimum, "Up to the minimum fare", price.toMinimum},
        {Kind::Surcharge, nameOf(price.pickupZone) + " surcharge", price.pickupSurcharge},
        {Kind::Surcharge, nameOf(price.dropOffZone) + " surcharge", price.dropOffSurcharge},
        {Kind::Band, bandHoursText(price.band) + " rate" + times + factorText(price.band.perMille, 3),
         price.banded},
        {Kind::Surge, "Surge" + times + factorText(price.occasion.surgePercent, 2), price.surge},
        {Kind::Rounding, "Rounding", price.rounding},
        {Kind::Fixed, "Fixed fare, " + nameOf(price.pickupZone) + " to " + nameOf(price.dropOffZone),
         price.fixed}};
    std::erase_if(lines, [](const FareLine& line) { return line.amount == 0; });
    return lines;
}

} // namespace kerbside
