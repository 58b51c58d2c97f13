#include "core/fares/solver.h"

#include "core/base/text.h"
#include "core/fares/guard.h"
#include "core/fares/tariff_search.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

TariffBounds boundsOf(const FareSettings& settings)
{
    TariffBounds bounds{settings.tariff, settings.tariff};
    for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
        if (const std::optional<MoneyRange>& range = settings.solveRanges.at(i)) {
            bounds.lowest.*tariffConstants.at(i).member = range->lowest;
            bounds.highest.*tariffConstants.at(i).member = range->highest;
        }
    }
    return bounds;
}

std::vector<TariffConstant> unlockedConstants(const FareSettings& settings)
{
    std::vector<TariffConstant> unlocked;
    for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
        if (settings.solveRanges.at(i)) {
            unlocked.push_back(tariffConstants.at(i));
        }
    }
    return unlocked;
}

/// Why even the ends of the ranges miss the target, or nothing where they do not.
std::string outOfReach(const FareSettings& settings, std::span<const Journey> journeys)
{
    const auto money = [&settings](Money amount) { return formatMoney(amount, settings.currency); };
    const Money target = *settings.targetMean;
    const TariffBounds bounds = boundsOf(settings);
    const Money least = spreadOf(priceJourneys(bounds.lowest, journeys), 0).mean;
    const Money most = spreadOf(priceJourneys(bounds.highest, journeys), 0).mean;
    if (bounds.lowest.minimum > target) {
        return fmt::format(
            "No ride can cost less than the minimum fare of {}, so the mean cannot be {}. Lower or "
            "unlock the minimum.",
            money(bounds.lowest.minimum), money(target));
    }
    if (least > target && missesTarget(least, settings)) {
        return fmt::format(
            "With every unlocked constant at the bottom of its range the mean is still {}, above "
            "the target of {}. Lower a range or unlock another constant.",
            money(least), money(target));
    }
    if (most < target && missesTarget(most, settings)) {
        return fmt::format(
            "With every unlocked constant at the top of its range the mean is only {}, below the "
            "target of {}. Raise a range or unlock another constant.",
            money(most), money(target));
    }
    return {};
}

Solution judged(const Tariff& tariff, const FareSettings& settings, std::span<const Journey> journeys)
{
    const Spread spread = spreadOf(priceJourneys(tariff, journeys), tariff.minimum);
    const std::string mean = formatMoney(spread.mean, settings.currency);
    if (missesTarget(spread.mean, settings)) {
        return {.explanation =
                    fmt::format("The nearest mean that whole minor units allow is {}, which is outside "
                                "the tolerance of {}%.",
                                mean, settings.tolerancePercent)};
    }
    const bool crowded = crowdsTheFloor(spread.onFloor, spread.pairs);
    return {tariff, !crowded,
            fmt::format("The mean is {}, {} {} of {} at the minimum.{}", mean, crowded ? "but with" : "with",
                        spread.onFloor, counted(spread.pairs, "journey"),
                        crowded ? " That is over half: lower the minimum or unlock more constants." : "")};
}

} // namespace

Solution solveTariff(const FareSettings& settings, std::span<const Journey> journeys,
                     const Progress& progress)
{
    const std::vector<TariffConstant> unlocked = unlockedConstants(settings);
    if (!settings.targetMean) {
        return {.explanation = "There is no target mean to solve for."};
    }
    if (journeys.empty()) {
        return {.explanation = "There are no journeys to price."};
    }
    if (unlocked.empty()) {
        return {.explanation = "Every constant is locked."};
    }
    if (std::string why = outOfReach(settings, journeys); !why.empty()) {
        return {.explanation = std::move(why)};
    }
    const TariffSearch search{journeys, boundsOf(settings), *settings.targetMean, progress};
    if (unlocked.size() == 1) {
        return judged(search.nearest(search.bounds.lowest, unlocked.front().member), settings, journeys);
    }
    if (const std::optional<Tariff> tariff = search.mostVaried(settings.tariff.booking)) {
        return judged(*tariff, settings, journeys);
    }
    return {.explanation =
                fmt::format("Every tariff in these ranges with a mean of {} leaves over half the journeys at "
                            "the minimum fare. Let the minimum go lower, or the base fare higher.",
                            formatMoney(*settings.targetMean, settings.currency))};
}

} // namespace kerbside
