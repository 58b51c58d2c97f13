#include "core/network/problems/problems.h"
#include "core/roads/road_rules.h"

#include <fmt/core.h>

#include <set>

namespace kerbside {

std::vector<Problem> findNarrowLanes(const Level& level, const Layout& layout, const Settings& settings)
{
    std::vector<Problem> problems;
    std::set<RoadId> reported;
    for (const Strip& strip : layout.strips) {
        const Road& road = level.roads[strip.road];
        const int stated = laneCount(road);
        if (stated <= (strip.oneWay ? 1 : 2) || strip.lanes != std::array<std::size_t, 2>{1, 1} ||
            !reported.insert(strip.road).second) {
            continue;
        }
        const CentrePoint middle = strip.drawn.at(strip.drawn.lengthM() / 2);
        problems.push_back({.code = "narrow-lanes",
                            .pos = middle.pos,
                            .message = fmt::format(
                                "The {} lanes of {} need {:.1f} m, but it is {:.1f} m wide here, so only the "
                                "lane by each kerb is driven.",
                                stated, roadInWords(road), stated * leastLaneWidthM(settings), middle.widthM),
                            .fix = "Widen the road, or give it fewer lanes.",
                            .road = strip.road});
    }
    return problems;
}

} // namespace kerbside
