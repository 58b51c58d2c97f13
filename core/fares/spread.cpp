#include "core/fares/spread.h"

#include <algorithm>
#include <numeric>

namespace kerbside {

std::size_t FareHistogram::binOf(Money fare) const
{
    const Money lastBin = static_cast<Money>(counts.size()) - 1;
    return static_cast<std::size_t>(std::clamp<Money>((fare - firstBin) / binWidth, 0, lastBin));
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
    std::ranges::sort(fares);
    const auto reaching = [&fares](std::size_t tenths) {
        return fares[(fares.size() * tenths + 9) / 10 - 1];
    };
    return {.pairs = fares.size(),
            .min = fares.front(),
            .median = (reaching(5) + fares[fares.size() / 2] + 1) / 2,
            .mean = (std::accumulate(fares.begin(), fares.end(), Money{0}) + count / 2) / count,
            .max = fares.back(),
            .onFloor = static_cast<std::size_t>(std::ranges::count(fares, minimum)),
            .typical = {reaching(1), reaching(9)}};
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
