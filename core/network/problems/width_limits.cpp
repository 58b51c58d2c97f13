#include "core/network/problems/width_limits.h"

#include <fmt/core.h>

namespace kerbside {

std::optional<Problem> findWidthLimit(const Level& level, RoadId id, const CabSettings& cab)
{
    const Road& road = level.roads[id];
    if (road.shut || !road.maxWidthM || cab.widthM <= *road.maxWidthM || road.points.empty()) {
        return std::nullopt;
    }
    return Problem{
        .code = "width-limit",
        .severity = Severity::Note,
        .pos = road.points[road.points.size() / 2].pos,
        .message = fmt::format("Cabs keep off {}: its width limit is {:.2f} m, and a cab is {:.2f} m wide.",
                               roadInWords(road), *road.maxWidthM, cab.widthM),
        .fix = "To lift the limit, give the road a width of your own.",
        .road = id};
}

} // namespace kerbside
