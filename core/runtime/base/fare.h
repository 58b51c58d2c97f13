// The fare formula. The quote, the charge, the charts and the export all call it.
#pragma once

#include "core/runtime/base/money.h"
#include "core/runtime/base/travel.h"

#include <optional>

namespace kerbside {

struct Tariff {
    Money base = 0;
    Money booking = 0;
    Money perKm = 0;
    Money perMinute = 0;
    Money minimum = 0;

    bool operator==(const Tariff&) const = default;
};

/// The most that a constant may be: small enough that no fare's arithmetic can overflow.
constexpr Money mostMoney = 10'000'000;

/// What a journey's time, place and demand do to its fare. As they start, they do nothing.
struct FareTerms {
    /// Added after the minimum has been applied.
    Money surcharge = 0;
    /// Where there is one, it is the fare, whatever the tariff and the other terms.
    std::optional<Money> fixed;
    /// Each multiplies the whole fare, by 10 at most.
    std::int64_t bandPerMille = 1000;
    std::int64_t surgePercent = 100;
    Money roundTo = 1;
};

/// (max(minimum, base + booking + per km + per minute) + surcharge) × band × surge, rounded once, with a half
/// going up.
constexpr Money fareOnTerms(const Tariff& tariff, Travel travel, const FareTerms& terms)
{
    if (terms.fixed) {
        return *terms.fixed;
    }
    // The least common multiple of millimetres in a kilometre and milliseconds in a minute.
    constexpr std::int64_t parts = 3'000'000;
    const std::int64_t metered = (tariff.base + tariff.booking) * parts +
                                 tariff.perKm * travel.millimetres * (parts / 1'000'000) +
                                 tariff.perMinute * travel.milliseconds * (parts / 60'000);
    const std::int64_t least = tariff.minimum * parts;
    const std::int64_t exact = (metered > least ? metered : least) + terms.surcharge * parts;
    // Whole minor units and the rest are multiplied apart, since together they could overflow.
    const std::int64_t factor = terms.bandPerMille * terms.surgePercent;
    const std::int64_t scaled = exact / parts * factor + exact % parts * factor / parts;
    const std::int64_t step = 100'000 * terms.roundTo;
    return (scaled + step / 2) / step * terms.roundTo;
}

/// The tariff's own fare, on no other terms.
constexpr Money fareFor(const Tariff& tariff, Travel travel)
{
    return fareOnTerms(tariff, travel, {});
}

} // namespace kerbside
