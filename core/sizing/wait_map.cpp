#include "core/sizing/wait_map.h"

#include "core/base/parallel.h"
#include "core/runtime/fleet/demand.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace kerbside {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double secondsAlong(const runtime::Town& town, LanePoint point)
{
    return travelAlong(town.network.edges[point.edge].lane, point.alongM).seconds();
}

/// How soon the first of these cabs could enter each edge. One search starts from them all.
Table<EdgeId, double> soonestEntries(const runtime::Town& town, std::span<const Opening> cabs)
{
    const Moves& moves = town.network.moves;
    using Entry = std::pair<double, StateId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    Table<StateId, double> best(moves.edgeOf.size(), never);
    const auto leave = [&](StateId state, double enteredS) {
        for (const Move& move : moves.from(state)) {
            const double seconds = enteredS + toTravel(drivingCost(town.network, move.turn)).seconds();
            if (seconds < best[move.to]) {
                best[move.to] = seconds;
                open.emplace(seconds, move.to);
            }
        }
    };
    for (const Opening& cab : cabs) {
        leave(cab.history ? cab.history : Moves::plainState(cab.from.edge),
              cab.afterS - secondsAlong(town, cab.from));
    }
    Table<EdgeId, double> entries(town.network.edges.size(), never);
    while (!open.empty()) {
        const auto [seconds, state] = open.top();
        open.pop();
        if (seconds == best[state]) {
            entries[moves.edgeOf[state]] = std::min(entries[moves.edgeOf[state]], seconds);
            leave(state, seconds);
        }
    }
    return entries;
}

} // namespace

std::vector<std::vector<float>> waitsAt(const runtime::Town& town, const Trial& trial,
                                        std::span<const LanePoint> spots)
{
    std::vector<double> alongS(spots.size());
    Table<EdgeId, std::vector<std::size_t>> spotsOn(town.network.edges.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        alongS[spot] = secondsAlong(town, spots[spot]);
        spotsOn[spots[spot].edge].push_back(spot);
    }
    // Backwards, since a spot that no free cab can reach waits for the next look's cabs.
    std::vector<std::vector<float>> waits(trial.looks.size());
    std::vector<float> row(spots.size());
    for (std::size_t look = waits.size(); look-- > 0;) {
        const Table<EdgeId, double> entries = soonestEntries(town, trial.looks[look]);
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            const double driveS = entries[spots[spot].edge] + alongS[spot];
            row[spot] = static_cast<float>(driveS < never ? driveS : row[spot] + TrialTown::lookEveryS);
        }
        for (const Opening& cab : trial.looks[look]) {
            const double enteredS = cab.afterS - secondsAlong(town, cab.from);
            for (const std::size_t spot : spotsOn[cab.from.edge]) {
                if (spots[spot].alongM >= cab.from.alongM) {
                    row[spot] = std::min(row[spot], static_cast<float>(enteredS + alongS[spot]));
                }
            }
        }
        waits[look] = row;
    }
    return waits;
}

WaitMap mapWaits(const runtime::Town& town, std::span<const Trial> trials, const Progress& progress)
{
    constexpr double longestPieceM = 25;
    WaitMap map;
    std::vector<LanePoint> spots;
    for (const EdgeId id : town.network.edges.ids()) {
        const Edge& edge = town.network.edges[id];
        const double lengthM = edge.lane.lengthM();
        const int count = edge.reach == Reach::Served ? static_cast<int>(lengthM / longestPieceM) + 1 : 0;
        for (int piece = 0; piece < count; ++piece) {
            map.pieces.push_back({id, lengthM * piece / count, lengthM * (piece + 1) / count});
            spots.push_back({id, lengthM * (piece + 0.5) / count});
        }
    }
    const runtime::PlaceOdds odds(town);
    std::vector<double> shares;
    for (const PlaceId place : town.places.ids()) {
        if (town.serves(place)) {
            spots.push_back(town.stopOf(place).lanePoint);
            shares.push_back(odds.shareOf(place));
        }
    }

    std::vector<std::vector<double>> means(trials.size(), std::vector<double>(spots.size()));
    parallelFor<std::size_t>(trials.size(), progress, [&](std::size_t index) {
        const auto looks = static_cast<double>(trials[index].looks.size() * trials.size());
        for (const std::vector<float>& row : waitsAt(town, trials[index], spots)) {
            std::ranges::transform(means[index], row, means[index].begin(),
                                   [looks](double sum, float waitS) { return sum + waitS / looks; });
        }
    });
    for (const std::vector<double>& part : means) {
        for (std::size_t piece = 0; piece < map.pieces.size(); ++piece) {
            map.pieces[piece].waitS += part[piece];
        }
        for (std::size_t door = 0; door < shares.size(); ++door) {
            map.meanS += shares[door] * part[map.pieces.size() + door];
        }
    }
    return map;
}

} // namespace kerbside
