#include "core/run/waits.h"

#include <algorithm>
#include <numeric>

namespace kerbside {

WaitFigures waitFigures(std::vector<double> waitsS)
{
    const std::size_t count = waitsS.size();
    if (count == 0) {
        return {};
    }
    std::ranges::sort(waitsS);
    return {.count = count,
            .meanS = std::accumulate(waitsS.begin(), waitsS.end(), 0.0) / static_cast<double>(count),
            .medianS = (waitsS[(count - 1) / 2] + waitsS[count / 2]) / 2,
            .p90S = waitsS[(9 * count + 9) / 10 - 1]};
}

std::vector<double> waitsOf(const Table<RideId, Ride>& rides)
{
    std::vector<double> waitsS;
    for (const Ride& ride : rides) {
        if (const std::optional<double> waitS = ride.waitS()) {
            waitsS.push_back(*waitS);
        }
    }
    return waitsS;
}

std::size_t ridesGivenUp(const Table<RideId, Ride>& rides)
{
    return static_cast<std::size_t>(std::ranges::count_if(rides, &Ride::gaveUp));
}

} // namespace kerbside
