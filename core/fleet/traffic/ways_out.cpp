#include "core/fleet/traffic/ways_out.h"

#include <algorithm>

namespace kerbside {
namespace {

/// A way out that takes more lanes than this to find is not counted on.
constexpr std::size_t mostLanes = 40;

struct Yard {
    const Graph& graph;
    const ConflictMap& map;
    double spacingM;
    std::span<const LanePoint> standing;
    std::size_t leaver;

    /// Whether one of the others stands on or beside a length of lane.
    bool isBlocked(LaneId lane, double fromM, double toM) const
    {
        for (std::size_t i = 0; i < standing.size(); ++i) {
            const LaneId theirs = Lanes::of(standing[i].edge);
            const double atM = standing[i].alongM;
            const auto meets = [&](const Conflict& one) {
                return one.rival == theirs && one.fromM < toM && one.toM > fromM &&
                       one.rivalFromM < atM + stoppingErrorM && atM - stoppingErrorM < one.rivalToM;
            };
            const bool isAhead = theirs == lane && atM > fromM && atM < toM + spacingM;
            if (i != leaver && (isAhead || std::ranges::any_of(map.conflictsOn(lane), meets))) {
                return true;
            }
        }
        return false;
    }

    /// The first place to wait on an edge from a distance on, if there is one.
    std::optional<double> waitingPlace(EdgeId edge, double fromM) const
    {
        for (const KeepClear& length : map.keepClearOn(Lanes::of(edge))) {
            if (length.fromM >= fromM + leastWaitingM) {
                return fromM;
            }
            fromM = std::max(fromM, length.toM);
        }
        return fromM + leastWaitingM <= graph.edges[edge].lane.lengthM() ? std::optional(fromM)
                                                                         : std::nullopt;
    }

    bool hasWayOut() const
    {
        const Lanes lanes(graph);
        std::vector<LanePoint> open{standing[leaver]};
        for (std::size_t i = 0; i < open.size() && i < mostLanes; ++i) {
            const auto [edge, fromM] = open[i];
            const std::optional<double> placeM = waitingPlace(edge, fromM);
            if (isBlocked(Lanes::of(edge), fromM, placeM.value_or(graph.edges[edge].lane.lengthM()))) {
                continue;
            }
            if (placeM) {
                return true;
            }
            for (const Move move : graph.moves.from(Moves::plainState(edge))) {
                const Turn& turn = graph.turns[move.turn];
                const LanePoint next{turn.to, 0};
                if (graph.moves.served[move.to] && std::ranges::find(open, next) == open.end() &&
                    !isBlocked(lanes.of(move.turn), 0, turn.lane.lengthM())) {
                    open.push_back(next);
                }
            }
        }
        return false;
    }
};

} // namespace

// The banker's algorithm: whoever can leave does, which may let out the rest.
bool canAllLeave(std::vector<LanePoint> standing, const Graph& graph, const ConflictMap& map, double spacingM)
{
    for (std::size_t i = 0; i < standing.size() && standing.size() > 1;) {
        if (Yard{graph, map, spacingM, standing, i}.hasWayOut()) {
            standing.erase(standing.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        } else {
            ++i;
        }
    }
    return standing.size() <= 1;
}

} // namespace kerbside
