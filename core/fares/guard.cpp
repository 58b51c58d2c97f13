#include "core/fares/guard.h"

#include <fmt/core.h>

#include <cstdlib>

namespace kerbside {

bool missesTarget(Money mean, const FareSettings& settings)
{
    return settings.targetMean && static_cast<double>(100 * std::abs(mean - *settings.targetMean)) >
                                      settings.tolerancePercent * static_cast<double>(*settings.targetMean);
}

std::vector<Problem> guardFares(const Spread& spread, const FareSettings& settings)
{
    const auto money = [&settings](Money amount) { return settings.show(amount); };
    std::vector<Problem> problems;
    if (spread.pairs > 0 && missesTarget(spread.mean, settings)) {
        const Money target = *settings.targetMean;
        problems.push_back(
            {.code = "fare-mean",
             .severity = Severity::Error,
             .message = fmt::format("The mean fare is {}, which is {} {} the target of {}; {}% is allowed.",
                                    money(spread.mean), money(std::abs(spread.mean - target)),
                                    spread.mean > target ? "above" : "below", money(target),
                                    settings.tolerancePercent),
             .fix = "Solve the tariff again, or change fare.targetMean."});
    }
    if (crowdsTheFloor(spread.onFloor, spread.pairs)) {
        problems.push_back(
            {.code = "fare-floor",
             .severity = Severity::Error,
             .message = fmt::format("{} of {} journeys cost the minimum of {}, which is over half.",
                                    spread.onFloor, spread.pairs, money(settings.tariff.minimum)),
             .fix = "Raise fare.perKm, or lower fare.minimum."});
    }
    return problems;
}

} // namespace kerbside
