// The checks that keep a tariff right as a town grows.
#pragma once

#include "core/fares/spread.h"
#include "core/level/problem.h"
#include "core/project/settings.h"

#include <vector>

namespace kerbside {

/// False where there is no target.
bool missesTarget(Money mean, const FareSettings& settings);

/// Over half, at which point the fare has stopped telling one journey from another.
constexpr bool crowdsTheFloor(std::size_t onFloor, std::size_t journeys)
{
    return 2 * onFloor > journeys;
}

/// `fare-mean` and `fare-floor`, where they apply.
std::vector<Problem> guardFares(const Spread& spread, const FareSettings& settings);

} // namespace kerbside
