#include "core/review/signal_lights.h"

#include <algorithm>

namespace kerbside {

SignalLights lightsAt(const LaneNetwork& network, std::span<const SignalChange> changes, double t)
{
    SignalLights lights;
    if (changes.empty()) {
        return lights;
    }
    std::size_t unknown = 0;
    for (const SignalSet& set : network.signalSets) {
        lights.add(std::vector<std::optional<Light>>(set.groups.size()));
        unknown += set.groups.size();
    }
    auto next = std::ranges::upper_bound(changes, t, {}, &SignalChange::t);
    while (unknown > 0 && next != changes.begin()) {
        const SignalChange& change = *--next;
        if (const Turn& turn = network.turns[change.turn];
            turn.signal && !lights[turn.signal][turn.signalGroup]) {
            lights[turn.signal][turn.signalGroup] = change.light;
            --unknown;
        }
    }
    return lights;
}

} // namespace kerbside
