#include "core/review/narrows.h"

#include <algorithm>

namespace kerbside {

void Narrows::gather(LaneId lane, double fromM, double toM, std::vector<RegionId>& regions) const
{
    for (const KeepClear& length : m_map->keepClearOn(lane)) {
        if (length.toM >= fromM && length.fromM <= toM && std::ranges::count(regions, length.region) == 0) {
            regions.push_back(length.region);
        }
    }
}

void Narrows::gatherAhead(LaneId lane, double fromM, double toM, std::vector<RegionId>& regions) const
{
    // Counting each lane as at least this long bounds the search in a knot of tiny ones.
    constexpr double shortestM = 3;
    gather(lane, fromM, toM, regions);
    if (const double lengthM = m_lanes[lane].lengthM(); toM > lengthM) {
        m_lanes.forEachNext(
            lane, [&](LaneId next) { gatherAhead(next, 0, toM - std::max(lengthM, shortestM), regions); });
    }
}

std::vector<RegionId> Narrows::around(const Track& track, double behindM, double aheadM) const
{
    const TurnId turn = track.reading.turn;
    const LaneId lane = turn ? m_lanes.of(turn) : Lanes::of(track.now.edge);
    const double alongM = track.reading.alongM + (turn ? m_lanes[lane].lengthM() : 0);
    std::vector<RegionId> regions;
    gatherAhead(lane, alongM - behindM, alongM + aheadM, regions);
    if (!turn && alongM < behindM) {
        for (const TurnId entry : m_graph.edges[track.now.edge].entries) {
            const double endM = m_graph.turns[entry].lane.lengthM();
            gather(m_lanes.of(entry), endM + alongM - behindM, endM, regions);
        }
    }
    return regions;
}

} // namespace kerbside
