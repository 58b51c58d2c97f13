// Turns that double back out of a one-way road. One holds up both its roads, so none is made to dodge a
// queue.
#pragma once

#include "core/runtime/network/network.h"

#include <algorithm>

namespace kerbside {

inline std::ptrdiff_t hairpinsAmong(std::span<const Move> moves, const LaneNetwork& network)
{
    return std::ranges::count_if(moves, [&network](const Move& move) {
        // A half circle is 1.57 times as long as the line between its ends, and a right-angled turn 1.11
        // times.
        constexpr double leastDetour = 1.4;
        const Turn& turn = network.turns[move.turn];
        const std::vector<Waypoint>& way = turn.lane.waypoints;
        return !network.edges[turn.from].opposite &&
               turn.lane.lengthM() > leastDetour * planDistance(way.front().pos, way.back().pos);
    });
}

} // namespace kerbside
