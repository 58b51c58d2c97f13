#include "core/fares/spread.h"

#include <algorithm>
#include <numeric>

namespace kerbside {

void FareHistogram::add(Money fare, std::size_t times)
{
    const Money lastBin = static_cast<Money>(counts.size()) - 1;
    counts.at(static_cast<std::size_t>(std::clamp<Money>((fare - firstBin) / binWidth, 0, lastBin))) += times;
}

std::vector<Money> priceJourneys(const Tariff& tariff, std::span<const Journey> journeys)
{
    std::vector<Money> fares;
    fares.reserve(journeys.size());
    for (const Journey& journey : journeys) {
        fares.push_back(fareFor(tariff, journey.travel));
    }
    return fares;
}

Spread spreadOf(std::vector<Money> fares, Money minimum)
{
    if (fares.empty()) {
        return {};
    }
    const auto count = static_cast<Money>(fares.size());
    const auto middle = fares.begin() + count / 2;
    std::nth_element(fares.begin(), middle, fares.end());
    const Money belowMiddle = count % 2 == 0 ? *std::max_element(fares.begin(), middle) : *middle;
    const auto [lowest, highest] = std::ranges::minmax_element(fares);
    return {.pairs = fares.size(),
            .min = *lowest,
            .median = (belowMiddle + *middle + 1) / 2,
            .mean = (std::accumulate(fares.begin(), fares.end(), Money{0}) + count / 2) / count,
            .max = *highest,
            .onFloor = static_cast<std::size_t>(std::ranges::count(fares, minimum))};
}

FareHistogram fareBins(Money lowest, Money highest, std::size_t bins)
{
    const Money range = std::max<Money>(highest - lowest, 0);
    const auto most = static_cast<Money>(std::max<std::size_t>(bins, 1));
    for (Money decade = 1;; decade *= 10) {
        for (const Money width : {decade, 2 * decade, 5 * decade}) {
            if (range / width < most) {
                const Money first = lowest / width * width;
                const auto count = static_cast<std::size_t>((lowest + range - first) / width + 1);
                return {first, width, std::vector<std::size_t>(count)};
            }
        }
    }
}

} // namespace kerbside
