// The solver's arithmetic. Raising a constant never lowers a fare, so the mean is found by bisection.
#pragma once

#include "core/base/progress.h"
#include "core/fares/fare_counts.h"

#include <span>

namespace kerbside {

class TariffSearch {
public:
    /// There must be a journey, a target mean and an unlocked constant.
    TariffSearch(const Pricing& pricing, std::span<const Journey> journeys, const Progress& progress);

    /// Every unlocked constant at one end of its range.
    const Tariff& lowest() const { return m_lowest; }
    const Tariff& highest() const { return m_highest; }
    std::size_t unlockedCount() const { return m_unlocked.size(); }

    FareCounts counts(const Tariff& tariff) const { return {m_pricing.with(tariff), m_journeys}; }

    /// The mean nearest the target, with the unlocked constants in the same proportions as in `tariff`, as
    /// far as their ranges allow.
    Tariff scaledToTarget(const Tariff& tariff) const;

    /// The same by the distance rate alone or, where that is locked, by the first constant that is not.
    Tariff steepenedToTarget(const Tariff& tariff) const
    {
        return nearest(clamped(tariff), m_unlocked.front());
    }

    /// Changes the proportions, on target, until the floor is not crowded and the other aims are met or can
    /// be brought no nearer. It changes them as little as it can.
    Tariff reshaped(const Tariff& tariff) const;

private:
    /// How far the mean is above the target.
    double excessOf(const Tariff& tariff) const;
    Tariff clamped(Tariff tariff) const;
    /// With one constant set, within its range, to bring the mean nearest the target.
    Tariff nearest(Tariff tariff, Money Tariff::*constant) const;
    /// The value at which a constant would make up the whole target by itself.
    double sizeOf(Money Tariff::*constant) const;
    double costOf(const Tariff& tariff, const Tariff& original) const;

    const Pricing& m_pricing;
    std::span<const Journey> m_journeys;
    const Progress& m_progress;
    double m_target;
    Tariff m_lowest;
    Tariff m_highest;
    /// The distance rate is first, and the minimum last.
    std::vector<Money Tariff::*> m_unlocked;
    Travel m_meanTravel;
};

} // namespace kerbside
