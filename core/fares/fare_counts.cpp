#include "core/fares/fare_counts.h"

#include <algorithm>

namespace kerbside {

FareCounts::FareCounts(const Tariff& tariff, std::span<const Journey> journeys)
    : m_tariff(tariff), m_journeys(journeys.size())
{
    // Each fare has a counter of its own, but for those so dear that most counters would stay at zero.
    const std::size_t mostCounters = 4 * journeys.size();
    const Money cheapest = fareFor(tariff, {});
    std::vector<std::uint32_t> counters;
    std::vector<Money> others;
    for (const Journey& journey : journeys) {
        const Money fare = fareFor(tariff, journey.travel);
        const auto counter = static_cast<std::size_t>(fare - cheapest);
        if (counter >= mostCounters) {
            others.push_back(fare);
            continue;
        }
        if (counter >= counters.size()) {
            counters.resize(counter + 1);
        }
        ++counters[counter];
    }
    for (Money fare = cheapest; const std::uint32_t count : counters) {
        if (count > 0) {
            m_counts.push_back({fare, count});
        }
        ++fare;
    }
    std::ranges::sort(others);
    for (const Money fare : others) {
        m_counts.push_back({fare, 1});
    }
}

Money FareCounts::fareOfRank(std::size_t rank) const
{
    auto count = m_counts.begin();
    for (; rank >= count->journeys; ++count) {
        rank -= count->journeys;
    }
    return count->fare;
}

Spread FareCounts::spread() const
{
    if (m_journeys == 0) {
        return {};
    }
    Money sum = 0;
    for (const Count& count : m_counts) {
        sum += count.fare * static_cast<Money>(count.journeys);
    }
    const auto journeys = static_cast<Money>(m_journeys);
    const Count& cheapest = m_counts.front();
    return {.pairs = m_journeys,
            .min = cheapest.fare,
            .median = (fareOfRank((m_journeys - 1) / 2) + fareOfRank(m_journeys / 2) + 1) / 2,
            .mean = (sum + journeys / 2) / journeys,
            .max = m_counts.back().fare,
            .onFloor = cheapest.fare == m_tariff.minimum ? cheapest.journeys : 0};
}

FareHistogram FareCounts::addedTo(FareHistogram bins) const
{
    for (const Count& count : m_counts) {
        bins.add(count.fare, count.journeys);
    }
    return bins;
}

} // namespace kerbside
