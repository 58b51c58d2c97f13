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
    const LaneId lane = track.reading.lane;
    const double alongM = turn ? track.reading.alongM + m_lanes[lane].lengthM()
                               : m_lanes.abreastM(Lanes::of(track.now.edge), track.reading.alongM, lane);
    std::vector<RegionId> regions;
    gatherAhead(lane, alongM - behindM, alongM + aheadM, regions);
    if (!turn && alongM < behindM) {
        m_lanes.forEachEntry(lane, [&](LaneId entry) {
            const double endM = m_lanes[entry].lengthM();
            gather(entry, endM + alongM - behindM, endM, regions);
        });
    }
    return regions;
}

} // namespace kerbside
