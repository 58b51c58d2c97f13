#include "core/fares/fare_counts.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

/// Sums of shares are not exact.
constexpr double slack = 1e-6;

/// The fares of one group of journeys in one case.
class Tally {
public:
    /// Each fare has a counter of its own, but for those so dear that most counters would stay at zero.
    explicit Tally(std::size_t journeys) : m_mostCounters(4 * journeys) {}

    void add(Money fare, bool isOnFloor)
    {
        m_onFloor += isOnFloor ? 1 : 0;
        const auto counter = static_cast<std::size_t>(fare);
        if (counter >= m_mostCounters) {
            m_others.push_back(fare);
            return;
        }
        if (counter >= m_counters.size()) {
            m_counters.resize(counter + 1);
        }
        ++m_counters[counter];
    }

    FareCounts counts(double share) const
    {
        std::vector<FareCounts::Count> counts;
        counts.reserve(m_others.size());
        for (const Money fare : m_others) {
            counts.push_back({fare, share});
        }
        for (std::size_t fare = 0; fare < m_counters.size(); ++fare) {
            if (m_counters[fare] > 0) {
                counts.push_back({static_cast<Money>(fare), share * m_counters[fare]});
            }
        }
        return {std::move(counts), share * m_onFloor};
    }

private:
    std::size_t m_mostCounters;
    std::vector<std::uint32_t> m_counters;
    std::vector<Money> m_others;
    std::uint32_t m_onFloor = 0;
};

std::vector<std::string> groupNames(const FareRules& rules, FareSplit split)
{
    std::vector<std::string> names;
    const auto addAll = [&names](const auto& items, const auto& nameOf) {
        std::ranges::transform(items, std::back_inserter(names), nameOf);
    };
    if (split == FareSplit::Band) {
        names.emplace_back(rules.bands.empty() ? "All day" : "Other hours");
        addAll(rules.bands, bandHoursText);
    } else if (split == FareSplit::Zone) {
        names.emplace_back("No zone");
        addAll(rules.zoning->zones, &FareZone::name);
    } else if (split == FareSplit::Class) {
        addAll(rules.classes, &CabClass::name);
    } else {
        names.emplace_back("All");
    }
    return names;
}

void tallyCase(std::vector<Tally>& groups, const Pricing& pricing, const Pricing::Case& one,
               std::span<const Journey> journeys, FareSplit split, std::size_t stride)
{
    const Tariff& tariff = pricing.rules().classes[one.cabClass].tariff;
    for (std::size_t index = 0; index < journeys.size(); index += stride) {
        const Journey& journey = journeys[index];
        const std::size_t group = fareGroupOf(pricing, journey, one, split);
        const FareTerms terms = pricing.terms(journey, one.band);
        const Money metered = fareFor(tariff, journey.travel);
        const bool isPlain = !terms.fixed && terms.surcharge == 0 && one.band == 0 && terms.roundTo == 1;
        groups[group].add(isPlain ? metered : fareOnTerms(tariff, journey.travel, terms),
                          !terms.fixed && metered == tariff.minimum);
    }
}

} // namespace

std::size_t fareGroupOf(const Pricing& pricing, const Journey& journey, const Pricing::Case& one,
                        FareSplit split)
{
    if (split == FareSplit::Zone) {
        const Zoning& zoning = *pricing.rules().zoning;
        const ZoneId zone = zoning.zoneOf(zoning.zoneOf(journey.from) ? journey.from : journey.to);
        return zone ? zone.index() + 1 : 0;
    }
    const std::size_t ofCase = split == FareSplit::Class ? one.cabClass : one.band;
    return split == FareSplit::None ? 0 : ofCase;
}

FareGroups splitFares(const Pricing& pricing, std::span<const Journey> journeys, FareSplit split,
                      std::size_t stride)
{
    FareGroups groups{groupNames(pricing.rules(), split)};
    // A long list is shared out in slices, so that even one case uses every core.
    constexpr std::size_t mostInSlice = 125'000;
    const std::size_t slices = journeys.size() / mostInSlice + 1;
    const std::size_t jobs = slices * pricing.cases().size();
    std::vector<std::vector<FareCounts>> parts(groups.names.size(), std::vector<FareCounts>(jobs));
    const auto work = [&](std::size_t first, std::size_t last) {
        for (std::size_t job = first; job < last; ++job) {
            const Pricing::Case& one = pricing.cases()[job / slices];
            const std::size_t from = journeys.size() * (job % slices) / slices;
            const std::size_t count = journeys.size() * (job % slices + 1) / slices - from;
            std::vector<Tally> tallies(parts.size(), Tally(count));
            tallyCase(tallies, pricing, one, journeys.subspan(from, count), split, stride);
            const std::size_t priced = std::max<std::size_t>((count + stride - 1) / stride, 1);
            const double weight = one.share * static_cast<double>(count) / static_cast<double>(priced);
            for (std::size_t group = 0; group < parts.size(); ++group) {
                parts[group][job] = tallies[group].counts(weight);
            }
        }
    };
    if (slices > 1) {
        parallelRuns(jobs, {}, work);
    } else {
        work(0, jobs);
    }
    std::ranges::transform(parts, std::back_inserter(groups.counts), &FareCounts::merged);
    return groups;
}

FareCounts::FareCounts(std::vector<Count> counts, double onFloor) : m_onFloor(onFloor)
{
    std::ranges::stable_sort(counts, {}, &Count::fare);
    for (const Count& count : counts) {
        if (m_counts.empty() || m_counts.back().fare != count.fare) {
            m_counts.push_back({count.fare, 0});
        }
        m_counts.back().journeys += count.journeys;
        m_journeys += count.journeys;
    }
}

FareCounts::FareCounts(const Pricing& pricing, std::span<const Journey> journeys)
    : FareCounts(std::move(splitFares(pricing, journeys, FareSplit::None).counts.front()))
{
}

FareCounts FareCounts::merged(std::span<const FareCounts> parts)
{
    if (parts.size() == 1) {
        return parts.front();
    }
    std::vector<Count> counts;
    double onFloor = 0;
    for (const FareCounts& part : parts) {
        counts.insert(counts.end(), part.m_counts.begin(), part.m_counts.end());
        onFloor += part.m_onFloor;
    }
    return {std::move(counts), onFloor};
}

Money FareCounts::fareReaching(double journeys) const
{
    for (const Count& count : m_counts) {
        journeys -= count.journeys;
        if (journeys <= slack) {
            return count.fare;
        }
    }
    return m_counts.back().fare;
}

double FareCounts::mean() const
{
    double sum = 0;
    for (const Count& count : m_counts) {
        sum += static_cast<double>(count.fare) * count.journeys;
    }
    return m_counts.empty() ? 0 : sum / m_journeys;
}

Spread FareCounts::spread() const
{
    if (m_counts.empty()) {
        return {};
    }
    return {.pairs = static_cast<std::size_t>(std::llround(m_journeys)),
            .min = m_counts.front().fare,
            .median = (fareReaching(m_journeys / 2) + fareReaching(m_journeys / 2 + 2 * slack) + 1) / 2,
            .mean = std::llround(mean()),
            .max = m_counts.back().fare,
            .onFloor = static_cast<std::size_t>(std::llround(m_onFloor)),
            .typical = {fareReaching(m_journeys / 10), fareReaching(m_journeys * 9 / 10)}};
}

std::vector<double> FareCounts::inBins(const FareHistogram& bins) const
{
    std::vector<double> journeys(bins.counts.size());
    for (const Count& count : m_counts) {
        journeys.at(bins.binOf(count.fare)) += count.journeys;
    }
    return journeys;
}

} // namespace kerbside
