#include "core/runtime/network/conflict_map.h"

namespace kerbside {

std::pair<double, double> ConflictMap::lastClearLength(const Lanes& lanes, EdgeId edge, double toM,
                                                       double leastM) const
{
    while (toM >= leastM) {
        // Of the lengths to keep clear that start before `toM`, the one that ends last.
        KeepClear last;
        for (std::size_t number = 0; number < lanes.count(edge); ++number) {
            const LaneId lane = lanes.of(edge, number);
            for (const KeepClear& length : keepClearOn(lane)) {
                const KeepClear abreast{lanes.abreastM(lane, length.fromM, Lanes::of(edge)),
                                        lanes.abreastM(lane, length.toM, Lanes::of(edge))};
                last = abreast.fromM < toM && abreast.toM > last.toM ? abreast : last;
            }
        }
        if (toM - last.toM >= leastM) {
            return {last.toM, toM};
        }
        toM = last.fromM;
    }
    return {};
}

} // namespace kerbside
