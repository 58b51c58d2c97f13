// The solver's arithmetic. Raising a constant never lowers a fare, so each step is a bisection.
#pragma once

#include "core/base/progress.h"
#include "core/fares/journeys.h"

#include <optional>
#include <span>

namespace kerbside {

/// A locked constant is the same in both.
struct TariffBounds {
    Tariff lowest;
    Tariff highest;
};

struct TariffSearch {
    /// Not empty.
    std::span<const Journey> journeys;
    TariffBounds bounds;
    Money target = 0;
    Progress progress;

    /// `tariff` with one constant set, within its bounds, to bring the mean nearest the target.
    Tariff nearest(Tariff tariff, Money Tariff::*constant) const;

    /// Of the tariffs nearest the target with at most half the journeys on the floor, the one whose fares
    /// vary most. Only the sum of base and booking matters, so the fee stays as near `booking` as it can.
    std::optional<Tariff> mostVaried(Money booking) const;
};

} // namespace kerbside
