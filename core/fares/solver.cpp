#include "core/fares/solver.h"

#include "core/base/text.h"
#include "core/fares/guard.h"
#include "core/fares/tariff_search.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

/// Why even the ends of the ranges miss the target, or nothing where they do not.
std::string outOfReach(const FareSettings& settings, const TariffSearch& search)
{
    const Money target = *settings.targetMean;
    const Spread least = search.counts(search.lowest()).spread();
    const Money most = search.counts(search.highest()).spread().mean;
    if (search.lowest().minimum > target && least.min > target) {
        return fmt::format(
            "No ride can cost less than the minimum fare of {}, so the mean cannot be {}. Lower or "
            "unlock the minimum.",
            settings.show(search.lowest().minimum), settings.show(target));
    }
    if (least.mean > target && missesTarget(least.mean, settings)) {
        return fmt::format(
            "With every unlocked constant at the bottom of its range the mean is still {}, above "
            "the target of {}. Lower a range or unlock another constant.",
            settings.show(least.mean), settings.show(target));
    }
    if (most < target && missesTarget(most, settings)) {
        return fmt::format(
            "With every unlocked constant at the top of its range the mean is only {}, below the "
            "target of {}. Raise a range or unlock another constant.",
            settings.show(most), settings.show(target));
    }
    return {};
}

/// The aims besides the mean that a spread misses, each as a few words.
std::vector<std::string> missedAims(const Spread& spread, const FareSettings& settings)
{
    std::vector<std::string> missed;
    if (const std::optional<double> percent = settings.aimOnMinimumPercent) {
        // To within two points, or one journey.
        const auto pairs = static_cast<double>(spread.pairs);
        if (std::abs(static_cast<double>(spread.onFloor) - pairs * *percent / 100) >
            std::max(pairs / 50, 1.0)) {
            missed.push_back(fmt::format("{}% at the minimum", *percent));
        }
    }
    if (const std::optional<MoneyRange> aim = settings.aimTypical) {
        const auto misses = [&settings](Money found, Money wanted) {
            return static_cast<double>(100 * std::abs(found - wanted)) >
                   settings.tolerancePercent * static_cast<double>(wanted);
        };
        if (misses(spread.typical.lowest, aim->lowest) || misses(spread.typical.highest, aim->highest)) {
            missed.push_back(fmt::format("a typical range of {} to {}", settings.show(aim->lowest),
                                         settings.show(aim->highest)));
        }
    }
    return missed;
}

Solution judged(const Tariff& tariff, const Spread& spread, const FareSettings& settings)
{
    const std::string mean = settings.show(spread.mean);
    if (missesTarget(spread.mean, settings)) {
        return {.explanation =
                    fmt::format("The nearest mean that whole minor units allow is {}, which is outside "
                                "the tolerance of {}%.",
                                mean, settings.tolerancePercent)};
    }
    const bool crowded = crowdsTheFloor(spread.onFloor, spread.pairs);
    std::string explanation =
        fmt::format("The mean is {}, {} {} of {} at the minimum.{}", mean, crowded ? "but with" : "with",
                    spread.onFloor, counted(spread.pairs, "journey"),
                    crowded ? " That is over half: lower the minimum or unlock more constants." : "");
    if (settings.aimTypical) {
        explanation +=
            fmt::format(" Eight fares in ten are from {} to {}.", settings.show(spread.typical.lowest),
                        settings.show(spread.typical.highest));
    }
    const std::vector<std::string> missed = missedAims(spread, settings);
    if (!missed.empty()) {
        explanation +=
            fmt::format(" That is the nearest found to {}. Unlock more constants, or widen their ranges.",
                        joined(missed, " and "));
    }
    return {tariff, !crowded && missed.empty(), explanation};
}

} // namespace

Solution solvePricing(const Pricing& pricing, std::span<const Journey> journeys, const Progress& progress)
{
    const FareSettings& settings = pricing.settings();
    if (!settings.targetMean) {
        return {.explanation = "There is no target mean to solve for."};
    }
    if (journeys.empty()) {
        return {.explanation = "There are no journeys to price."};
    }
    const TariffSearch search(pricing, journeys, progress);
    if (search.unlockedCount() == 0) {
        return {.explanation = "Every constant is locked."};
    }
    if (std::string why = outOfReach(settings, search); !why.empty()) {
        return {.explanation = std::move(why)};
    }
    Tariff scaled = search.scaledToTarget(settings.tariff);
    if (search.unlockedCount() > 1 && search.counts(scaled).shareOnFloor() > 0.5) {
        // A full floor mostly means a distance rate that is too low for so small a town.
        scaled = search.scaledToTarget(search.steepenedToTarget(settings.tariff));
    }
    Solution solution = judged(scaled, search.counts(scaled).spread(), settings);
    const bool hasOtherAims = settings.aimOnMinimumPercent || settings.aimTypical;
    if ((solution.solved && !hasOtherAims) || search.unlockedCount() == 1) {
        return solution;
    }
    const Tariff reshaped = search.reshaped(scaled);
    const Spread spread = search.counts(reshaped).spread();
    if (!crowdsTheFloor(spread.onFloor, spread.pairs)) {
        return judged(reshaped, spread, settings);
    }
    return {.explanation = fmt::format(
                "Every tariff found in these ranges with a mean of {} leaves over half the journeys "
                "at the minimum fare. Let the minimum go lower, or the base fare higher.",
                settings.show(*settings.targetMean))};
}

Solution solveTariff(const FareSettings& settings, std::span<const Journey> journeys,
                     const Progress& progress)
{
    Settings all = defaultSettings();
    all.fare = settings;
    return solvePricing({all, nullptr}, journeys, progress);
}

} // namespace kerbside
