#include "core/fares/tariff_search.h"

#include "core/fares/guard.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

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

/// How far the sum of the fares is above what the target asks for.
Money excessOf(const TariffSearch& search, const Tariff& tariff)
{
    search.progress.throwIfCancelled();
    Money excess = 0;
    for (const Journey& journey : search.journeys) {
        excess += fareFor(tariff, journey.travel) - search.target;
    }
    return excess;
}

struct Candidate {
    Tariff tariff;
    /// Of the mean. Any within half a minor unit is shown as the target, and so counts as half.
    double miss = 0;
    double variance = 0;
    bool crowded = false;

    bool beats(const std::optional<Candidate>& other) const
    {
        return !crowded &&
               (!other || miss < other->miss || (miss == other->miss && variance > other->variance));
    }
};

Candidate assess(const TariffSearch& search, const Tariff& tariff)
{
    double sum = 0;
    double squares = 0;
    std::size_t onFloor = 0;
    for (const Journey& journey : search.journeys) {
        const Money fare = fareFor(tariff, journey.travel);
        const auto over = static_cast<double>(fare - search.target);
        sum += over;
        squares += over * over;
        onFloor += fare == tariff.minimum ? 1 : 0;
    }
    const auto count = static_cast<double>(search.journeys.size());
    const double bias = sum / count;
    return {tariff, std::max(std::abs(bias), 0.5), squares / count - bias * bias,
            crowdsTheFloor(onFloor, search.journeys.size())};
}

/// Makes up what the rates leave short. The base goes up before the minimum does, since it lifts journeys off
/// the floor and keeps their differences, where the minimum flattens them.
Tariff lifted(const TariffSearch& search, const Tariff& rates)
{
    const Tariff tariff = search.nearest(rates, &Tariff::base);
    const bool stillShort = tariff.base == search.bounds.highest.base && excessOf(search, tariff) < 0;
    return stillShort ? search.nearest(tariff, &Tariff::minimum) : tariff;
}

/// For one time rate: fares vary more the steeper the distance rate, until it overshoots the target or leaves
/// so little to the base that the floor fills.
std::optional<Candidate> steepestAt(const TariffSearch& search, Money perMinute)
{
    const Tariff& lowest = search.bounds.lowest;
    const Tariff flat = with(lowest, &Tariff::perMinute, perMinute);
    const Money tooSteep = firstWhere(lowest.perKm, search.bounds.highest.perKm, [&](Money perKm) {
        const Tariff rates = with(flat, &Tariff::perKm, perKm);
        if (excessOf(search, rates) > 0) {
            return true;
        }
        const Tariff tariff = lifted(search, rates);
        return tariff.base < search.bounds.highest.base && assess(search, tariff).crowded;
    });
    // Rounding makes the edge ragged, so its neighbours are tried too.
    constexpr Money ragged = 3;
    std::optional<Candidate> best;
    for (Money perKm = std::max(lowest.perKm, tooSteep - ragged);
         perKm <= std::min(search.bounds.highest.perKm, tooSteep + ragged); ++perKm) {
        const Candidate candidate = assess(search, lifted(search, with(flat, &Tariff::perKm, perKm)));
        best = candidate.beats(best) ? candidate : best;
    }
    return best;
}

/// Tries time rates across their range, then ever more finely around the best.
std::optional<Candidate> bestOverTimeRates(const TariffSearch& search)
{
    constexpr Money stepsPerPass = 32;
    const Tariff& lowest = search.bounds.lowest;
    const Money overshoots = firstWhere(lowest.perMinute, search.bounds.highest.perMinute, [&](Money rate) {
        return excessOf(search, with(lowest, &Tariff::perMinute, rate)) > 0;
    });
    MoneyRange range{lowest.perMinute, std::min(overshoots, search.bounds.highest.perMinute)};
    std::optional<Candidate> best;
    while (true) {
        const Money step = (range.highest - range.lowest) / stepsPerPass + 1;
        for (Money rate = range.lowest; rate < range.highest + step; rate += step) {
            const std::optional<Candidate> candidate = steepestAt(search, std::min(rate, range.highest));
            best = candidate && candidate->beats(best) ? candidate : best;
        }
        if (step == 1 || !best) {
            return best;
        }
        range = {std::max(range.lowest, best->tariff.perMinute - step),
                 std::min(range.highest, best->tariff.perMinute + step)};
    }
}

/// A million journeys are too many to try every time rate on, so that one is chosen on a part of them.
std::optional<Candidate> bestOf(const TariffSearch& search)
{
    constexpr std::size_t enough = 2000;
    if (search.journeys.size() > enough) {
        std::vector<Journey> part;
        part.reserve(enough);
        for (std::size_t i = 0; i < enough; ++i) {
            part.push_back(search.journeys[i * search.journeys.size() / enough]);
        }
        const std::optional<Candidate> rough =
            bestOverTimeRates({part, search.bounds, search.target, search.progress});
        const std::optional<Candidate> exact =
            rough ? steepestAt(search, rough->tariff.perMinute) : std::nullopt;
        if (exact && exact->miss < 1) {
            return exact;
        }
    }
    return bestOverTimeRates(search);
}

} // namespace

Tariff TariffSearch::nearest(Tariff tariff, Money Tariff::*constant) const
{
    const auto excessAt = [&](Money value) { return excessOf(*this, with(tariff, constant, value)); };
    const Money lowest = bounds.lowest.*constant;
    const Money above =
        firstWhere(lowest, bounds.highest.*constant - 1, [&](Money value) { return excessAt(value) >= 0; });
    const bool belowIsNearer = above > lowest && std::abs(excessAt(above - 1)) < std::abs(excessAt(above));
    return with(tariff, constant, belowIsNearer ? above - 1 : above);
}

std::optional<Tariff> TariffSearch::mostVaried(Money booking) const
{
    TariffSearch merged = *this;
    for (Tariff* end : {&merged.bounds.lowest, &merged.bounds.highest}) {
        end->base += std::exchange(end->booking, 0);
    }
    const std::optional<Candidate> best = bestOf(merged);
    if (!best) {
        return std::nullopt;
    }
    Tariff tariff = best->tariff;
    tariff.booking = std::clamp(booking, std::max(bounds.lowest.booking, tariff.base - bounds.highest.base),
                                std::min(bounds.highest.booking, tariff.base - bounds.lowest.base));
    tariff.base -= tariff.booking;
    return tariff;
}

} // namespace kerbside
