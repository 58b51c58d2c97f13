#include "core/network/moves/lane_choice.h"

#include "core/runtime/base/angles.h"

#include <algorithm>
#include <numeric>

namespace kerbside {
namespace {

/// A turn gentler than this carries the road on.
constexpr double onwardAngle = fromDegrees(50);
/// An arrow stands for the nearest turn that is within this angle of it.
constexpr double arrowAngle = fromDegrees(65);

/// The first lane and the last.
using LaneRun = std::array<int, 2>;

/// Turns to the kerb side start from the kerb, and turns across the road from the other side. The way ahead
/// has as many lanes as it leads into. `exits` run from the kerb side across.
std::vector<LaneRun> usualRuns(int lanes, std::span<const LaneExit> exits)
{
    const auto bend = [](LaneExit exit) { return exit.isRing ? 0 : std::abs(exit.deflection); };
    const auto ahead = std::ranges::min_element(exits, {}, bend);
    std::vector<LaneRun> runs;
    if (bend(*ahead) > onwardAngle) {
        const int count = static_cast<int>(exits.size());
        for (int i = 0; i < count; ++i) {
            runs.push_back({i * lanes / count, ((i + 1) * lanes - 1) / count});
        }
        return runs;
    }
    const bool hasKerbTurn = ahead != exits.begin();
    const bool hasCrossTurn = ahead + 1 != exits.end();
    const int through = hasKerbTurn || hasCrossTurn ? std::min(lanes, ahead->lanes) : lanes;
    const int spare = lanes - through;
    const int first = hasCrossTurn ? (hasKerbTurn ? spare / 2 : 0) : spare;
    LaneRun onward{first, first + through - 1};
    LaneRun kerbward{0, std::max(onward[0] - 1, 0)};
    LaneRun across{std::min(onward[1] + 1, lanes - 1), lanes - 1};
    // Where the road forks, a branch with several lanes gets two or more, and shares one with the way ahead.
    const auto forks = [&](LaneExit exit) {
        return lanes > 2 && exit.lanes > 1 && (ahead->isRing || bend(exit) < onwardAngle);
    };
    const bool forksToKerb = hasKerbTurn && forks(ahead[-1]) && kerbward[1] == 0 && onward[1] > 0;
    const bool forksAcross =
        hasCrossTurn && forks(ahead[1]) && across[0] == lanes - 1 && onward[0] < lanes - 1;
    if (forksToKerb) {
        kerbward[1] = onward[0] = 1;
    }
    if (forksAcross) {
        across[0] = onward[1] = lanes - 2;
    }
    for (auto exit = exits.begin(); exit != exits.end(); ++exit) {
        if (exit == ahead) {
            runs.push_back(onward);
        } else if (exit < ahead) {
            runs.push_back(exit + 1 == ahead || !forksToKerb ? kerbward : LaneRun{0, 0});
        } else {
            runs.push_back(exit == ahead + 1 || !forksAcross ? across : LaneRun{lanes - 1, lanes - 1});
        }
    }
    return runs;
}

std::vector<std::vector<int>> byArrows(std::span<const LaneExit> exits,
                                       std::span<const std::vector<double>> arrows, Side driveOn)
{
    std::vector<std::vector<int>> lanes(exits.size());
    for (std::size_t lane = 0; lane < arrows.size(); ++lane) {
        for (const double angle : arrows[driveOn == Side::Left ? lane : arrows.size() - 1 - lane]) {
            const auto apart = [angle](LaneExit exit) {
                return std::abs(wrapAngle(exit.deflection - angle));
            };
            const auto nearest = std::ranges::min_element(exits, {}, apart);
            std::vector<int>& own = lanes[static_cast<std::size_t>(nearest - exits.begin())];
            if (apart(*nearest) < arrowAngle && std::ranges::count(own, lane) == 0) {
                own.push_back(static_cast<int>(lane));
            }
        }
    }
    return lanes;
}

} // namespace

std::vector<std::vector<int>> shareLanes(int lanes, std::span<const LaneExit> exits,
                                         std::span<const std::vector<double>> arrows, Side driveOn)
{
    std::vector<std::size_t> order(exits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return -exits[i].deflection * sideSign(driveOn); });
    std::vector<LaneExit> fromKerb;
    std::ranges::transform(order, std::back_inserter(fromKerb), [&](std::size_t i) { return exits[i]; });
    const std::vector<LaneRun> runs = usualRuns(lanes, fromKerb);

    std::vector<std::vector<int>> shared = byArrows(exits, arrows, driveOn);
    std::vector<bool> hasArrow(static_cast<std::size_t>(lanes));
    for (const std::vector<int>& own : shared) {
        for (const int lane : own) {
            hasArrow[static_cast<std::size_t>(lane)] = true;
        }
    }
    // An exit that no arrow points to, and a lane whose arrows point to no exit, are shared out as usual.
    for (std::size_t place = 0; place < order.size(); ++place) {
        std::vector<int>& own = shared[order[place]];
        const bool isUnmarked = own.empty();
        for (int lane = runs[place][0]; lane <= runs[place][1]; ++lane) {
            if (isUnmarked || !hasArrow[static_cast<std::size_t>(lane)]) {
                own.push_back(lane);
            }
        }
        std::ranges::sort(own);
    }
    return shared;
}

} // namespace kerbside
