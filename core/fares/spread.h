// What a tariff makes of a set of journeys.
#pragma once

#include "core/fares/journeys.h"
#include "core/tariff/tariff.h"

#include <cstddef>
#include <span>
#include <vector>

namespace kerbside {

/// All zero where there are no fares.
struct Spread {
    std::size_t pairs = 0;
    Money min = 0;
    /// Both are rounded to a whole minor unit.
    Money median = 0;
    Money mean = 0;
    Money max = 0;
    /// How many cost the minimum.
    std::size_t onFloor = 0;
    /// The 10th percentile and the 90th.
    MoneyRange typical;
};

/// Fares counted in bins of one round width.
struct FareHistogram {
    Money firstBin = 0;
    Money binWidth = 1;
    std::vector<std::size_t> counts;

    /// Fares outside the range go in the first or last bin.
    std::size_t binOf(Money fare) const;
    void add(Money fare, std::size_t times = 1) { counts.at(binOf(fare)) += times; }
};

/// By the tariff alone, with no band, zone or rounding.
std::vector<Money> priceJourneys(const Tariff& tariff, std::span<const Journey> journeys);
Spread spreadOf(std::vector<Money> fares, Money minimum);

/// An empty histogram that covers a range in at most about `bins` bins.
FareHistogram fareBins(Money lowest, Money highest, std::size_t bins);

} // namespace kerbside
