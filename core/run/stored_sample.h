// The precision to which a run file keeps a sample.
#pragma once

#include "core/runtime/base/run.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace kerbside {

/// Stored units in one second, one metre (or metre a second) and one radian.
constexpr double storedPerSecond = 1e6;
constexpr double storedPerMetre = 1e3;
constexpr double storedPerRadian = 1e4;
/// Every number is within half of this, so that no difference of differences overflows.
constexpr std::int64_t storedNotANumber = -(std::int64_t{1} << 58U);

inline std::int64_t toStoredUnits(double value, double perUnit)
{
    constexpr double bound = -static_cast<double>(storedNotANumber) / 2;
    const double units = std::clamp(value * perUnit, -bound, bound);
    return std::isnan(units) ? storedNotANumber
                             : static_cast<std::int64_t>(units + std::copysign(0.5, units));
}

inline double fromStoredUnits(std::int64_t units, double perUnit)
{
    return units == storedNotANumber ? std::numeric_limits<double>::quiet_NaN()
                                     : static_cast<double>(units) / perUnit;
}

/// The samples exactly as a run file gives them back. Reviewing these, and not the unrounded ones, keeps a
/// value near a threshold on the same side of it when the run is reopened.
std::vector<Sample> asStored(std::vector<Sample> samples);

} // namespace kerbside
