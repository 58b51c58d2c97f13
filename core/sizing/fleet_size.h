// Finds the fewest cabs that keep the mean wait under a target.
#pragma once

#include "core/bake.h"

#include <functional>

namespace kerbside {

/// A measure over all the seeds together, and on the best and the worst of them.
struct SeedSpread {
    double all = 0;
    double least = 0;
    double most = 0;
};

/// How one size of fleet did.
struct SizeResult {
    std::size_t cabs = 0;
    SeedSpread meanWaitS;
    SeedSpread p90WaitS;
    SeedSpread givenUpPercent;
    SeedSpread utilisationPercent;
    /// In minor units.
    SeedSpread takingsPerCabHour;
    bool meetsTarget = false;
};

/// Where more passengers give up than this, a short wait only shows that they did not stay.
constexpr double mostGivenUpPercent = 5;

struct FleetSize {
    /// Absent where no fleet meets the target.
    std::optional<std::size_t> cabs;
    /// In the busiest hour.
    double requestsPerHour = 0;
    /// Every size that was tried, smallest first.
    std::vector<SizeResult> sweep;
    /// The answer, or why there is none, in a sentence or two.
    std::string explanation;
};

/// Tries larger fleets until one meets the target, and then narrows down to one cab. `onSweep` is given the
/// sweep so far after each size. Throws InputError where `fleet.requestsPerHour` is not set, or no ride can
/// be made.
FleetSize sizeFleet(const Bake& bake, double targetWaitS, const Progress& progress = {},
                    const std::function<void(const std::vector<SizeResult>&)>& onSweep = {});

} // namespace kerbside
