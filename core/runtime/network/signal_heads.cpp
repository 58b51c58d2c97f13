#include "core/runtime/network/signal_heads.h"

#include <algorithm>

namespace kerbside {

std::vector<SignalHead> signalHeads(const LaneNetwork& network, Side driveOn)
{
    constexpr double behindKerbM = 0.6;
    // A second head on one approach stands this much further from the road than the first.
    constexpr double apartM = 0.7;
    std::vector<SignalHead> heads;
    for (const SignalId set : network.signalSets.ids()) {
        const std::vector<SignalGroup>& groups = network.signalSets[set].groups;
        for (auto group = groups.begin(); group != groups.end(); ++group) {
            const auto before =
                std::ranges::count(groups.begin(), group, group->approach, &SignalGroup::approach);
            const Waypoint& line = network.edges[group->approach].lane.waypoints.back();
            const Vec2 forward = direction(line.heading);
            const double outM = line.kerbM + behindKerbM + apartM * static_cast<double>(before);
            heads.push_back({set, static_cast<std::size_t>(group - groups.begin()),
                             line.pos + atHeight(forward.left() * (outM * sideSign(driveOn)), 0), -forward});
        }
    }
    return heads;
}

} // namespace kerbside
