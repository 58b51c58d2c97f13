// How many journeys cost each fare. Half a million journeys have only a few thousand different fares.
#pragma once

#include "core/fares/spread.h"

namespace kerbside {

class FareCounts {
public:
    FareCounts(const Tariff& tariff, std::span<const Journey> journeys);

    const Tariff& tariff() const { return m_tariff; }
    /// What `spreadOf` gives for the same fares.
    Spread spread() const;
    FareHistogram addedTo(FareHistogram bins) const;

private:
    struct Count {
        Money fare = 0;
        std::size_t journeys = 0;
    };

    /// The cheapest has rank 0.
    Money fareOfRank(std::size_t rank) const;

    Tariff m_tariff;
    std::size_t m_journeys;
    /// Cheapest first.
    std::vector<Count> m_counts;
};

} // namespace kerbside
