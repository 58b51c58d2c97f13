#include "core/network/layout/strip_keys.h"

#include "core/base/parallel.h"

namespace kerbside {
namespace {

// Every member is named here, so that a new one cannot be forgotten.
Key keyOf(const Road& road)
{
    const auto& [id, name, roadClass, widthM, speedMps, cornerSpeeds, lanesForward, lanesBackward, oneWay,
                 closed, roundabout, shut, joining, section, surface, points, otherNames, accessOnly,
                 maxWidthM, eitherKerb] = road;
    Key key = Key().with(id, name, roadClass, widthM, speedMps, lanesForward, lanesBackward, oneWay, closed,
                         roundabout, shut, joining, section, surface, otherNames, accessOnly, maxWidthM,
                         eitherKerb, cornerSpeeds.has_value());
    const CornerSpeeds speeds = cornerSpeeds.value_or(CornerSpeeds());
    for (const CornerSpeeds::Row& row : speeds.rows) {
        key = key.with(row.underRadiusM, row.speedMps);
    }
    // Edits number their nodes afresh, and where roads join shows in the strips themselves.
    for (const auto& [pos, arrive, leave, pointWidthM, bank, dropM, node, closedOff, turningCircleM] :
         points) {
        key = key.with(pos);
        if (arrive || leave || pointWidthM || bank != 0 || dropM || closedOff || turningCircleM) {
            key = key.with(arrive, leave, pointWidthM, bank, dropM, closedOff, turningCircleM);
        }
    }
    return key;
}

} // namespace

void keyStrips(const Level& level, const Progress& progress, Layout& layout)
{
    Table<RoadId, Key> roads(level.roads.size());
    parallelFor<RoadId>(roads.size(), progress, [&](RoadId id) { roads[id] = keyOf(level.roads[id]); });
    for (Strip& strip : layout.strips) {
        strip.key = roads[strip.road].with(strip.roadM[0], strip.roadM[1]);
    }
}

} // namespace kerbside
