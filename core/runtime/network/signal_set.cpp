#include "core/runtime/network/signal_set.h"

namespace kerbside {

double SignalPlan::cycleS() const
{
    double seconds = 0;
    for (const SignalStage& stage : stages) {
        seconds += stage.greenS + amberS + allRedS;
    }
    return seconds;
}

std::vector<double> SignalPlan::waitsS(std::size_t group) const
{
    const auto stageAt = [this](std::size_t index) { return stages[index % stages.size()]; };
    const auto isGreenAt = [&](std::size_t index) { return (stageAt(index).green & groupBit(group)) != 0; };
    std::vector<double> waits;
    for (std::size_t last = 0; last < stages.size(); ++last) {
        if (!isGreenAt(last) || isGreenAt(last + 1)) {
            continue;
        }
        double seconds = amberS + allRedS;
        for (std::size_t next = last + 1; !isGreenAt(next); ++next) {
            seconds += stageAt(next).greenS + amberS + allRedS;
        }
        waits.push_back(seconds);
    }
    return waits;
}

// A vehicle arrives during a wait with a chance of that wait over the cycle, and then stands for half of it.
double SignalPlan::meanDelayS(std::size_t group) const
{
    double squares = 0;
    for (const double seconds : waitsS(group)) {
        squares += seconds * seconds;
    }
    return squares / (2 * cycleS());
}

} // namespace kerbside
