// How long passengers waited for their cabs.
#pragma once

#include "core/runtime/base/run.h"

#include <vector>

namespace kerbside {

/// All zero where there are no waits.
struct WaitFigures {
    std::size_t count = 0;
    double meanS = 0;
    double medianS = 0;
    double p90S = 0;
};

WaitFigures waitFigures(std::vector<double> waitsS);

/// Of the rides whose cab came.
std::vector<double> waitsOf(const Table<RideId, Ride>& rides);

std::size_t ridesGivenUp(const Table<RideId, Ride>& rides);

} // namespace kerbside
