// A fare as it was quoted: when, for which class of cab, and how it is made up.
#pragma once

#include "core/runtime/base/id.h"
#include "core/runtime/base/money.h"

#include <cstdint>

namespace kerbside {

/// A part of the day in which fares are multiplied. It may run over midnight.
struct TimeBand {
    /// Since midnight. The end is not included, and a band that ends as it starts lasts all day.
    std::int32_t fromMinute = 0;
    std::int32_t toMinute = 0;
    std::int32_t perMille = 1000;

    bool holds(std::int32_t minute) const
    {
        return fromMinute < toMinute ? minute >= fromMinute && minute < toMinute
                                     : minute >= fromMinute || minute < toMinute;
    }
    bool operator==(const TimeBand&) const = default;
};

/// All that a fare depends on besides the journey.
struct Occasion {
    /// Of the town's day.
    std::int32_t minute = 0;
    /// A type with no tariff of its own charges the cab's.
    VehicleTypeId type = cabType;
    std::int32_t surgePercent = 100;

    bool operator==(const Occasion&) const = default;
};

/// The amounts add up to the fare. A fixed fare has no other amount.
struct Price {
    Money base = 0;
    Money booking = 0;
    Money distance = 0;
    Money time = 0;
    /// What brings those four up to the minimum fare.
    Money toMinimum = 0;
    Money pickupSurcharge = 0;
    Money dropOffSurcharge = 0;
    Money banded = 0;
    Money surge = 0;
    Money rounding = 0;
    Money fixed = 0;

    Occasion occasion;
    TimeBand band;
    ZoneId pickupZone;
    ZoneId dropOffZone;

    Money fare() const
    {
        return base + booking + distance + time + toMinimum + pickupSurcharge + dropOffSurcharge + banded +
               surge + rounding + fixed;
    }
    bool operator==(const Price&) const = default;
};

} // namespace kerbside
