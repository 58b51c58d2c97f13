// How many journeys cost each fare. Half a million journeys have only a few thousand different fares.
#pragma once

#include "core/fares/pricing.h"
#include "core/fares/spread.h"

namespace kerbside {

/// A journey counts once in all: a part of it in each case of the pricing, by that case's share of rides.
class FareCounts {
public:
    struct Count {
        Money fare = 0;
        double journeys = 0;
    };

    FareCounts() = default;
    FareCounts(std::vector<Count> counts, double onFloor);
    FareCounts(const Pricing& pricing, std::span<const Journey> journeys);
    static FareCounts merged(std::span<const FareCounts> parts);

    /// With one case, it is what `spreadOf` gives for the same fares. A journey is on the floor where its
    /// meter does not pass the minimum, whatever is added to that.
    Spread spread() const;
    double journeys() const { return m_journeys; }
    /// These two are not rounded.
    double mean() const;
    double shareOnFloor() const { return m_journeys > 0 ? m_onFloor / m_journeys : 0; }
    /// The journeys in each of a histogram's bins.
    std::vector<double> inBins(const FareHistogram& bins) const;

private:
    /// The cheapest fare that this many journeys cost, or less.
    Money fareReaching(double journeys) const;

    /// Cheapest first.
    std::vector<Count> m_counts;
    double m_journeys = 0;
    double m_onFloor = 0;
};

enum class FareSplit { None, Band, Zone, Class };

struct FareGroups {
    /// "22:00-06:00", "Station", "van". The first group is the ordinary one.
    std::vector<std::string> names;
    std::vector<FareCounts> counts;
};

/// A journey belongs to the zone that it starts in, or else to the zone that it ends in.
std::size_t fareGroupOf(const Pricing& pricing, const Journey& journey, const Pricing::Case& one,
                        FareSplit split);

/// With a `stride` over 1, each journey that is priced stands for that many.
FareGroups splitFares(const Pricing& pricing, std::span<const Journey> journeys, FareSplit split,
                      std::size_t stride = 1);

} // namespace kerbside
