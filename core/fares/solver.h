// Finds the tariff that meets the designer's target mean.
#pragma once

#include "core/base/progress.h"
#include "core/fares/journeys.h"
#include "core/project/settings.h"

#include <optional>
#include <span>
#include <string>

namespace kerbside {

struct Solution {
    /// Absent where the unlocked constants cannot do what is asked.
    std::optional<Tariff> tariff;
    /// There is a tariff, and it passes both fare guards and meets the other aims.
    bool solved = false;
    /// What was found or why nothing was, in a sentence or two.
    std::string explanation;
};

class Pricing;

/// Scales the unlocked constants together, so that the tariff keeps its character, to put the mean as near
/// the target as whole minor units allow. Their proportions change only as far as the floor and the other
/// aims need.
Solution solvePricing(const Pricing& pricing, std::span<const Journey> journeys,
                      const Progress& progress = {});

/// The same with no zones, one class of cab, and every hour of the day as busy as the next.
Solution solveTariff(const FareSettings& settings, std::span<const Journey> journeys,
                     const Progress& progress = {});

} // namespace kerbside
