#include "core/sizing/rank_advice.h"

#include "core/editing/stop_editing.h"
#include "core/runtime/fleet/demand.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Ranks that are nearer to each other than this serve the same doors.
constexpr double leastApartM = 100;

/// Doors on through roads, away from the ranks that there are, and few enough to route from each.
std::vector<PlaceId> candidatesIn(const runtime::Town& town)
{
    constexpr std::size_t most = 200;
    std::vector<PlaceId> all;
    for (const PlaceId place : town.places.ids()) {
        const std::optional<Stop>& stop = town.places[place].stop;
        const auto isNear = [&stop](const runtime::TownRank& rank) {
            return planDistance(rank.bays.front().pos, stop->pos) < leastApartM;
        };
        if (stop && !stop->farKerb && town.throughRoads[stop->lanePoint.edge] &&
            std::ranges::none_of(town.ranks, isNear)) {
            all.push_back(place);
        }
    }
    std::vector<PlaceId> chosen(std::min(all.size(), most));
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        chosen[index] = all[index * all.size() / chosen.size()];
    }
    return chosen;
}

/// The few doors at which one more cab, always free, would save passengers the most.
std::vector<PlaceId> shortlist(const runtime::Town& town, const Trial& trial, const Progress& progress)
{
    constexpr std::size_t passengers = 200;
    constexpr std::size_t most = 4;
    const runtime::PlaceOdds odds(town);
    Random random(1);
    std::vector<LanePoint> pickups(passengers);
    std::ranges::generate(pickups, [&] { return town.stopOf(odds.draw(random)).lanePoint; });
    const std::vector<std::vector<float>> waits = waitsAt(town, trial, pickups);

    Router router = town.router();
    std::vector<std::pair<double, PlaceId>> savings;
    for (const PlaceId place : candidatesIn(town)) {
        progress.throwIfCancelled();
        const std::vector<std::optional<Travel>> drives =
            router.travel(town.stopOf(place).lanePoint, pickups);
        double savedS = 0;
        for (const std::vector<float>& row : waits) {
            for (std::size_t pickup = 0; pickup < passengers; ++pickup) {
                savedS += std::max(row[pickup] - drives[pickup].value().seconds(), 0.0);
            }
        }
        savings.emplace_back(savedS, place);
    }
    std::ranges::sort(savings, std::greater<>());

    std::vector<PlaceId> chosen;
    for (const auto& saving : savings) {
        const auto isNear = [&](PlaceId other) {
            return planDistance(town.stopOf(other).pos, town.stopOf(saving.second).pos) < leastApartM;
        };
        if (chosen.size() < most && std::ranges::none_of(chosen, isNear)) {
            chosen.push_back(saving.second);
        }
    }
    return chosen;
}

} // namespace

void addAdvisedRank(Project& project, const Bake& bake, PlaceId place)
{
    addStand(project, bake, StandKind::Rank, bake.stops->verdicts[place].stop.value().lanePoint);
}

WaitStudy studyWaits(const Bake& bake, const Project& project, std::size_t cabs, const Progress& progress,
                     const std::function<void(const WaitMap&)>& onMap)
{
    progress.report("Running the fleet", 0);
    const TrialTown now(bake, progress);
    const std::vector<Trial> trials = now.run(cabs, progress);
    WaitStudy study{mapWaits(now.town(), trials, progress)};
    if (onMap) {
        onMap(study.map);
    }
    if (bake.settings.fleet.idling != Idling::Ranks) {
        return study;
    }

    // A smaller gain could be chance.
    constexpr double worthwhile = 0.98;
    const std::vector<PlaceId> places = shortlist(now.town(), trials.front(), progress);
    const Progress quiet{.isCancelled = progress.isCancelled};
    for (double done = 1; const PlaceId place : places) {
        progress.report("Trying a rank at " + placeLabel(bake.level->places[place]),
                        done++ / static_cast<double>(places.size() + 1));
        Project changed = project;
        addAdvisedRank(changed, bake, place);
        const TrialTown with(*kerbside::bake(bake.source, changed, &bake, quiet), quiet);
        const double meanS = mapWaits(with.town(), with.run(cabs, quiet), quiet).meanS;
        if (meanS < worthwhile * study.map.meanS) {
            study.ranks.push_back({place, meanS});
        }
    }
    std::ranges::sort(study.ranks, {}, &RankAdvice::meanWaitS);
    return study;
}

} // namespace kerbside
