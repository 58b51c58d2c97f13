#include "core/stops/walk_problems.h"

#include "core/base/text.h"
#include "core/stops/kerb_search.h"
#include "core/stops/walks.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

/// A few doors on the wrong side of a one-way street are ordinary, and their verdicts say so.
constexpr std::size_t fewestDisplacedDoors = 10;
/// Doors this close together usually share the cause of a bad walk.
constexpr double neighbourhoodM = 200;

using Doors = std::vector<PlaceId>;

const Stop& stopOf(const Stops& stops, PlaceId place)
{
    return stops.verdicts[place].stop.value();
}

RoadId roadOf(const Stops& stops, PlaceId place)
{
    return stops.search->graph().edges[stopOf(stops, place).lanePoint.edge].road;
}

std::string streetOf(const Stops& stops, PlaceId place)
{
    const std::string& name = stops.search->level().roads[roadOf(stops, place)].name;
    return name.empty() ? "an unnamed road" : name;
}

/// What the reports need of every verdict. A city's verdicts outgrow the cache, so they are read only once.
struct WalkSurvey {
    Doors longWalks;
    Doors shutIn;
    /// Each served door, after its kerb: twice the edge's index, and one more for a far kerb.
    std::vector<std::pair<std::size_t, PlaceId>> kerbs;
    std::size_t displaced = 0;
};

WalkSurvey surveyWalks(const Stops& stops)
{
    const double longM = stops.search->settings().stops.longWalkM;
    WalkSurvey survey;
    survey.kerbs.reserve(stops.verdicts.size());
    for (const PlaceId id : stops.verdicts.ids()) {
        // A road with a choice of its own is as the designer wants it.
        const RoadId road = roadWithBetterFarKerb(stops, id);
        survey.displaced += road && !stops.search->level().roads[road].eitherKerb ? 1 : 0;
        const Verdict& verdict = stops.verdicts[id];
        if (!verdict.stop) {
            continue;
        }
        survey.kerbs.emplace_back(2 * verdict.stop->lanePoint.edge.index() + (verdict.stop->farKerb ? 1 : 0),
                                  id);
        if (!verdict.walkVia.empty() && verdict.stop->walkM > longM) {
            survey.longWalks.push_back(id);
        }
        if (crossedByWalk(stops, id)) {
            survey.shutIn.push_back(id);
        }
    }
    return survey;
}

/// Each group is the worst door left, and then those near that door.
template <class Measure>
std::vector<Doors> neighbourhoods(const Stops& stops, const Doors& doors, const Measure& badness)
{
    std::vector<std::pair<decltype(badness(PlaceId())), PlaceId>> faulty;
    faulty.reserve(doors.size());
    for (const PlaceId id : doors) {
        faulty.emplace_back(badness(id), id);
    }
    std::ranges::stable_sort(faulty, [](const auto& a, const auto& b) { return a.first > b.first; });
    const Table<PlaceId, Place>& places = stops.search->level().places;
    std::vector<Doors> groups;
    for (const auto& door : faulty) {
        const auto group = std::ranges::find_if(groups, [&](const Doors& others) {
            return planDistance(places[others.front()].pos, places[door.second].pos) <= neighbourhoodM;
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(door.second);
    }
    return groups;
}

/// " 2 other doors nearby are shut in too.", or nothing for a door by itself.
std::string othersToo(const Doors& doors, std::string_view one, std::string_view many)
{
    if (doors.size() == 1) {
        return {};
    }
    return fmt::format(" {} nearby {} too.", counted(doors.size() - 1, "other door"),
                       doors.size() == 2 ? one : many);
}

void reportLongWalks(Stops& stops, const Doors& longWalks)
{
    const auto walkM = [&stops](PlaceId id) { return stopOf(stops, id).walkM; };
    for (const Doors& doors : neighbourhoods(stops, longWalks, walkM)) {
        const PlaceId worst = doors.front();
        const Place& place = stops.search->level().places[worst];
        stops.problems.push_back(
            {.code = "long-walk",
             .pos = place.pos,
             .message = fmt::format("The walk from {} goes {:.0f} m round to a stop that is {:.0f} m away.{}",
                                    placeLabel(place), walkM(worst),
                                    planDistance(place.pos, stopOf(stops, worst).kerb),
                                    othersToo(doors, "has a long way round", "have a long way round")),
             .fix =
                 "Give the level a gate or a footpath, move the door or its stop, or raise stops.longWalkM.",
             .place = worst});
    }
}

void reportShutInDoors(Stops& stops, const Doors& shutIn)
{
    const auto crossed = [&stops](PlaceId id) { return crossedByWalk(stops, id); };
    for (const Doors& doors : neighbourhoods(stops, shutIn, crossed)) {
        const PlaceId worst = doors.front();
        const Place& place = stops.search->level().places[worst];
        stops.problems.push_back(
            {.code = "shut-in",
             .severity = Severity::Note,
             .pos = place.pos,
             .message = fmt::format("{} has no way on foot to its stop, so its walk crosses {}.{}",
                                    placeLabel(place), obstructionName(crossed(worst).value()),
                                    othersToo(doors, "is shut in", "are shut in")),
             .fix = "Give the level a gate or a footpath, or move the door.",
             .place = worst});
    }
}

/// Finds the fullest cab's length of one kerb, and then looks again to either side of it.
void reportCrowding(Stops& stops, std::span<const PlaceId> inOrder)
{
    const Settings& settings = stops.search->settings();
    const auto alongM = [&](std::size_t i) { return stopOf(stops, inOrder[i]).lanePoint.alongM; };
    std::size_t first = 0;
    std::size_t count = 0;
    for (std::size_t from = 0, to = 0; to < inOrder.size(); ++to) {
        while (alongM(to) - alongM(from) > settings.cab.lengthM) {
            ++from;
        }
        if (to + 1 - from > count) {
            first = from;
            count = to + 1 - from;
        }
    }
    if (std::cmp_less_equal(count, settings.stops.crowdedDoors)) {
        return;
    }
    reportCrowding(stops, inOrder.first(first));
    const PlaceId middle = inOrder[first + count / 2];
    stops.problems.push_back(
        {.code = "crowded-kerb",
         .pos = stopOf(stops, middle).kerb,
         .message =
             fmt::format("One cab's length of kerb on {} serves {}, such as {}.", streetOf(stops, middle),
                         counted(count, "door"), placeLabel(stops.search->level().places[middle])),
         .fix = "Cabs will queue there. Move some of the stops along, or raise stops.crowdedDoors.",
         .road = roadOf(stops, middle)});
    reportCrowding(stops, inOrder.subspan(first + count));
}

void reportCrowdedKerbs(Stops& stops, const WalkSurvey& survey)
{
    std::vector<std::int64_t> counts(2 * stops.search->graph().edges.size());
    for (const auto& [kerb, door] : survey.kerbs) {
        ++counts[kerb];
    }
    std::map<std::size_t, Doors> busyKerbs;
    for (const auto& [kerb, door] : survey.kerbs) {
        if (counts[kerb] > stops.search->settings().stops.crowdedDoors) {
            busyKerbs[kerb].push_back(door);
        }
    }
    for (auto& [kerb, doors] : busyKerbs) {
        std::ranges::stable_sort(doors, {},
                                 [&stops](PlaceId id) { return stopOf(stops, id).lanePoint.alongM; });
        reportCrowding(stops, doors);
    }
}

void reportDisplacedDoors(Stops& stops, std::size_t displaced)
{
    if (displaced >= fewestDisplacedDoors) {
        stops.problems.push_back(
            {.code = "far-kerb",
             .severity = Severity::Note,
             .message = fmt::format("{} of {} doors lose their best stop by being on the wrong side of a "
                                    "one-way street.",
                                    displaced, stops.verdicts.size()),
             .fix = "Set stops.oneWayEitherSide if cabs may pull over to either kerb of a one-way street."});
    }
}

} // namespace

void reportWalks(Stops& stops)
{
    std::erase_if(stops.problems, [](const Problem& problem) {
        return problem.code == "long-walk" || problem.code == "crowded-kerb" || problem.code == "shut-in" ||
               problem.code == "far-kerb";
    });
    const WalkSurvey survey = surveyWalks(stops);
    reportLongWalks(stops, survey.longWalks);
    reportShutInDoors(stops, survey.shutIn);
    reportCrowdedKerbs(stops, survey);
    reportDisplacedDoors(stops, survey.displaced);
}

} // namespace kerbside
