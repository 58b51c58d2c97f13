#include "core/stages/stages.h"

#include "core/anchors/road_anchors.h"
#include "core/conflicts/conflict_map.h"
#include "core/edits/drawn_roads.h"
#include "core/fares/zoning.h"
#include "core/network/build_graph.h"
#include "core/stops/kerb_search.h"
#include "core/stops/pinned_stops.h"

#include <algorithm>
#include <unordered_map>

namespace kerbside {
namespace {

template <class Result>
std::shared_ptr<const Result> shared(Result result)
{
    return std::make_shared<const Result>(std::move(result));
}

/// The earlier result, or null where there is none or it had other settings.
template <class Stage>
const typename Stage::Result* underTheSameSettings(const Stage& stage, const Finished<Stage>* earlier)
{
    return earlier != nullptr && earlier->stage.settings == stage.settings ? earlier->result.get() : nullptr;
}

/// A door that has moved counts twice: where it was, and where it is.
std::size_t doorsAddedOrRemoved(const Level& before, const Level& after)
{
    std::unordered_map<std::string_view, Vec3> was;
    was.reserve(before.places.size());
    for (const Place& place : before.places) {
        was.emplace(place.id, place.pos);
    }
    std::size_t unmoved = 0;
    for (const Place& place : after.places) {
        if (const auto found = was.find(place.id); found != was.end() && found->second == place.pos) {
            was.erase(found);
            ++unmoved;
        }
    }
    return before.places.size() + after.places.size() - 2 * unmoved;
}

std::vector<WayOver> drawnWays(const Edits& edits)
{
    std::vector<WayOver> ways;
    for (const Edit& edit : edits) {
        std::vector<Vec3> points;
        for (const CentrePoint& point : lineOf(roadOf(std::get<DrawnRoad>(edit.what), Side::Left)).points) {
            points.push_back(point.pos);
        }
        std::ranges::copy(waysThrough(points), std::back_inserter(ways));
    }
    return ways;
}

} // namespace

std::shared_ptr<const Level> SceneryStage::make(const Progress& /*progress*/) const
{
    return withScenery(source, buildings, bounds);
}

std::shared_ptr<const EditedLevel> LevelStage::make(const Progress& /*progress*/) const
{
    return shared(editedLevel(scenery, *edits, driveOn));
}

bool GraphStage::canReuse(const GraphStage& earlier, const Graph& graph) const
{
    if (roads != earlier.roads || !graph.doorLead) {
        return roads == earlier.roads;
    }
    // Each door that comes or goes narrows the served network's lead by one at most.
    const std::size_t changes = level == earlier.level ? 0 : doorsAddedOrRemoved(*earlier.level, *level);
    return maxWalkM == earlier.maxWalkM && maxHeightM == earlier.maxHeightM &&
           (changes == 0 || changes < *graph.doorLead);
}

std::shared_ptr<const Graph> GraphStage::make(const Progress& progress,
                                              const Finished<GraphStage>* earlier) const
{
    Settings settings = *roads.settings;
    settings.stops.maxWalkM = maxWalkM;
    settings.stops.maxHeightM = maxHeightM;
    return shared(buildGraph(*level, settings, *roads.edits, progress,
                             earlier != nullptr ? earlier->result.get() : nullptr,
                             roads.bounds.empty() ? Bounds::Imported : Bounds::Drawn, roads.junctions));
}

std::shared_ptr<const Routing> RoutingStage::make(const Progress& progress) const
{
    return shared(buildRouting(*graph, accessOnly, settings, progress));
}

bool WalksStage::canReuse(const WalksStage& earlier, const WalkMap& map) const
{
    const auto crossings = [&map](const Edits& drawn) {
        std::vector<WayOver> ways = drawnWays(drawn);
        std::erase_if(ways, [&map](const WayOver& way) { return !map.isCrossedBy(way); });
        return ways;
    };
    return scenery == earlier.scenery && crossings(*edits) == crossings(*earlier.edits);
}

std::shared_ptr<const WalkMap> WalksStage::make(const Progress& /*progress*/) const
{
    return std::make_shared<const WalkMap>(*scenery, drawnWays(*edits));
}

std::shared_ptr<const Stops> StopsStage::make(const Progress& progress,
                                              const Finished<StopsStage>* earlier) const
{
    return shared(
        placeStops(level, graph, walkMap, *settings, *edits, underTheSameSettings(*this, earlier), progress));
}

std::shared_ptr<const Stops> PinsStage::make(const Progress& /*progress*/) const
{
    return pinStops(chosen, *source, *edits);
}

bool JourneysStage::canReuse(const JourneysStage& earlier, const Journeys& journeys) const
{
    const auto& was = earlier.stops->verdicts;
    const auto& now = stops->verdicts;
    const auto sameService = [&](PlaceId id) { return was[id].stop.has_value() == now[id].stop.has_value(); };
    const auto sameStop = [&](PlaceId id) { return was[id].stop->lanePoint == now[id].stop->lanePoint; };
    return level == earlier.level && graph == earlier.graph && routing == earlier.routing &&
           std::ranges::all_of(now.unsharedWith(was), sameService) &&
           std::ranges::all_of(journeys.places, sameStop);
}

std::shared_ptr<const Journeys> JourneysStage::make(const Progress& progress) const
{
    return shared(routeJourneys(*level, *graph, *routing, *stops, pairs, progress));
}

std::shared_ptr<const Zoning> ZonesStage::make(const Progress& /*progress*/) const
{
    return shared(zonePlaces(*level, zones, fixedFares));
}

std::shared_ptr<const VehicleFits> FitsStage::make(const Progress& /*progress*/) const
{
    return shared(fitVehicles(*level, *graph, *settings));
}

std::shared_ptr<const Services> ServicesStage::make(const Progress& /*progress*/) const
{
    return shared(planServices(*level, *graph, *routing, *stops, fits, orders));
}

std::shared_ptr<const Hazards> HazardsStage::make(const Progress& progress,
                                                  const Finished<HazardsStage>* earlier) const
{
    return shared(findHazards(ground, *settings, underTheSameSettings(*this, earlier), progress));
}

std::shared_ptr<const Ground> GroundStage::make(const Progress& /*progress*/) const
{
    return std::make_shared<const Ground>(level, graph);
}

std::shared_ptr<const ConflictMap> ConflictsStage::make(const Progress& progress,
                                                        const Finished<ConflictsStage>* earlier) const
{
    Settings read = *settings;
    read.fleet.gapM = gapM;
    const auto streetsOf = [&read](const ConflictsStage& stage) {
        return Streets{*stage.level, *stage.graph, stage.stops.get(), read, stage.services.get()};
    };
    std::optional<EarlierConflicts> kept;
    if (const ConflictMap* map = underTheSameSettings(*this, earlier);
        map != nullptr && earlier->stage.gapM == gapM) {
        kept.emplace(EarlierConflicts{streetsOf(earlier->stage), *map});
    }
    return shared(mapConflicts(streetsOf(*this), kept ? &*kept : nullptr, progress));
}

} // namespace kerbside
