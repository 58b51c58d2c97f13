#include "core/fares/tariff_search.h"

#include "core/runtime/base/random.h"

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

/// The first value in a range for which a test holds, or one past its end. The test must stay true from
/// there.
template <class Test>
Money firstWhere(Money lowest, Money highest, const Test& test)
{
    Money end = highest + 1;
    while (lowest < end) {
        const Money middle = lowest + (end - lowest) / 2;
        if (test(middle)) {
            end = middle;
        } else {
            lowest = middle + 1;
        }
    }
    return lowest;
}

Tariff with(Tariff tariff, Money Tariff::*constant, Money value)
{
    tariff.*constant = value;
    return tariff;
}

} // namespace

TariffSearch::TariffSearch(const Pricing& pricing, std::span<const Journey> journeys,
                           const Progress& progress)
    : m_pricing(pricing), m_journeys(journeys), m_progress(progress),
      m_target(static_cast<double>(pricing.settings().targetMean.value())),
      m_lowest(pricing.settings().tariff), m_highest(m_lowest)
{
    for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
        const auto member = tariffConstants.at(i).member;
        if (const std::optional<MoneyRange>& range = pricing.settings().solveRanges.at(i)) {
            m_lowest.*member = range->lowest;
            m_highest.*member = range->highest;
            m_unlocked.insert(member == &Tariff::perKm ? m_unlocked.begin() : m_unlocked.end(), member);
        }
    }
    for (const Journey& journey : journeys) {
        m_meanTravel = m_meanTravel + journey.travel;
    }
    const auto count = static_cast<std::int64_t>(journeys.size());
    m_meanTravel = {m_meanTravel.milliseconds / count, m_meanTravel.millimetres / count};
}

double TariffSearch::excessOf(const Tariff& tariff) const
{
    m_progress.throwIfCancelled();
    const Pricing pricing = m_pricing.with(tariff);
    double sum = 0;
    for (const Pricing::Case& one : pricing.cases()) {
        double fares = 0;
        for (const Journey& journey : m_journeys) {
            fares += static_cast<double>(pricing.fare(journey, one));
        }
        sum += one.share * fares;
    }
    return sum / static_cast<double>(m_journeys.size()) - m_target;
}

Tariff TariffSearch::clamped(Tariff tariff) const
{
    for (const auto constant : m_unlocked) {
        tariff.*constant = std::clamp(tariff.*constant, m_lowest.*constant, m_highest.*constant);
    }
    return tariff;
}

Tariff TariffSearch::nearest(Tariff tariff, Money Tariff::*constant) const
{
    const auto excessAt = [&](Money value) { return excessOf(with(tariff, constant, value)); };
    const Money lowest = m_lowest.*constant;
    const Money above =
        firstWhere(lowest, m_highest.*constant - 1, [&](Money value) { return excessAt(value) >= 0; });
    const bool belowIsNearer = above > lowest && std::abs(excessAt(above - 1)) < std::abs(excessAt(above));
    return with(tariff, constant, belowIsNearer ? above - 1 : above);
}

Tariff TariffSearch::scaledToTarget(const Tariff& tariff) const
{
    if (m_unlocked.size() == 1) {
        return nearest(tariff, m_unlocked.front());
    }
    // The scale is counted by what it makes of the greatest constant.
    Money greatest = 1;
    for (const auto constant : m_unlocked) {
        greatest = std::max(greatest, tariff.*constant);
    }
    const auto scaled = [&](Money scale) {
        Tariff result = tariff;
        for (const auto constant : m_unlocked) {
            result.*constant = (tariff.*constant * scale + greatest / 2) / greatest;
        }
        return clamped(result);
    };
    const auto isOnTarget = [this](const Tariff& one) { return std::abs(excessOf(one)) < 0.5; };
    Tariff best = clamped(tariff);
    if (!isOnTarget(best)) {
        best =
            scaled(firstWhere(0, mostMoney - 1, [&](Money scale) { return excessOf(scaled(scale)) >= 0; }));
    }
    // What whole numbers, a range or a constant at zero leave over is made up one constant at a time.
    for (const auto constant : m_unlocked) {
        const Tariff closer = isOnTarget(best) ? best : nearest(best, constant);
        best = std::abs(excessOf(closer)) < std::abs(excessOf(best)) ? closer : best;
    }
    return best;
}

double TariffSearch::sizeOf(Money Tariff::*constant) const
{
    constexpr Money unit = 1000;
    const Money each = std::max<Money>(fareFor(with({}, constant, unit), m_meanTravel), 1);
    return std::max(m_target, 1.0) * unit / static_cast<double>(each);
}

double TariffSearch::costOf(const Tariff& tariff, const Tariff& original) const
{
    const FareSettings& aims = m_pricing.settings();
    const FareCounts fares = counts(tariff);
    const double scale = std::max(m_target, 1.0);
    const auto squared = [](double value) { return value * value; };

    // The mean matters most, then the floor, then the other aims. The margin allows for a sampled search.
    constexpr double mostOnFloor = 0.48;
    double cost = 100 * std::max(std::abs(fares.mean() - m_target) / scale - 0.002, 0.0) +
                  std::max(fares.shareOnFloor() - mostOnFloor, 0.0);
    if (aims.aimOnMinimumPercent) {
        cost += squared(fares.shareOnFloor() - *aims.aimOnMinimumPercent / 100);
    }
    if (aims.aimTypical) {
        const MoneyRange typical = fares.spread().typical;
        cost += squared(static_cast<double>(typical.lowest - aims.aimTypical->lowest) / scale) +
                squared(static_cast<double>(typical.highest - aims.aimTypical->highest) / scale);
    }
    for (const auto constant : m_unlocked) {
        const double now = static_cast<double>(tariff.*constant) / sizeOf(constant);
        const double was = static_cast<double>(original.*constant) / sizeOf(constant);
        // By ratio, so that taking a constant to zero costs more than any other change.
        cost += 1e-4 * squared(std::log((now + 0.01) / (was + 0.01)));
    }
    return cost;
}

Tariff TariffSearch::reshaped(const Tariff& tariff) const
{
    // A million journeys are too many to try each shape on, so the shape is chosen on a part of them.
    constexpr std::size_t enough = 2000;
    if (m_journeys.size() > enough) {
        std::vector<Journey> part(enough);
        Random random(1);
        std::ranges::generate(part, [&] { return m_journeys[random.below(m_journeys.size())]; });
        return scaledToTarget(TariffSearch(m_pricing, part, m_progress).reshaped(tariff));
    }
    Tariff best = tariff;
    double leastCost = costOf(best, tariff);
    constexpr int mostRounds = 100;
    double step = 0.5;
    for (int round = 0; round < mostRounds && step > 0.001; ++round) {
        const Tariff from = best;
        for (const auto constant : m_unlocked) {
            for (const double sign : {-1, 1}) {
                const Money change = std::llround(sign * std::max(step * sizeOf(constant), 1.0));
                const Tariff tried = scaledToTarget(clamped(with(from, constant, from.*constant + change)));
                if (const double cost = costOf(tried, tariff); cost < leastCost) {
                    leastCost = cost;
                    best = tried;
                }
            }
        }
        step /= best == from ? 2 : 1;
    }
    return best;
}

} // namespace kerbside
