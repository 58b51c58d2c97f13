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
    /// There is a tariff, and it passes both fare guards.
    bool solved = false;
    /// What was found or why nothing was, in a sentence or two.
    std::string explanation;
};

/// With one constant unlocked, puts the mean as near the target as whole minor units allow. With more, takes
/// the tariff on target whose fares have the greatest standard deviation, with at most half on the floor.
Solution solveTariff(const FareSettings& settings, std::span<const Journey> journeys,
                     const Progress& progress = {});

} // namespace kerbside
