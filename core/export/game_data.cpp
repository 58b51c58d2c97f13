#include "core/export/game_data.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/runtime/fleet/starts.h"
#include "core/runtime/routing/router.h"
#include "core/town/town_file.h"
#include "core/vehicles/services.h"

#include <fmt/core.h>

#include <set>

namespace kerbside {
namespace {

Frame frameFor(const Bake& bake)
{
    switch (bake.settings.exports.target) {
    case ExportTarget::Unreal:
    case ExportTarget::UnrealPlugin:
        return Frame::Unreal;
    case ExportTarget::Godot:
    case ExportTarget::GodotAddon:
        return Frame::Godot;
    default:
        return bake.level->frame;
    }
}

/// Every pair of up to a hundred destinations; of more, all the journeys from the first few.
std::vector<Journey> journeysBetween(const Bake& bake, const std::vector<Destination>& destinations)
{
    constexpr std::size_t enough = 10'000;
    std::vector<LanePoint> points;
    points.reserve(destinations.size());
    for (const Destination& destination : destinations) {
        points.push_back(bake.stops->verdicts[destination.place].stop.value().lanePoint);
    }
    Router router(*bake.graph, *bake.routing);
    std::vector<Journey> journeys;
    for (std::size_t from = 0; from < points.size() && journeys.size() < enough; ++from) {
        const std::vector<std::optional<Travel>> travels = router.travel(points[from], points);
        for (std::size_t to = 0; to < points.size(); ++to) {
            if (destinations[from].place != destinations[to].place) {
                journeys.push_back({destinations[from].place, destinations[to].place, travels[to].value()});
            }
        }
    }
    return journeys;
}

void addStarts(GameData& data)
{
    const Bake& bake = data.bake;
    const ExportSettings& settings = bake.settings.exports;
    std::size_t placed = 0;
    for (const Stand& stand : bake.stops->stands) {
        if (stand.kind == StandKind::Rank) {
            data.ranks.push_back({stand.stop.lanePoint, stand.stop.pos, stand.stop.forward.heading(),
                                  stand.name, stand.lengthM,
                                  rankBays(*bake.stops, stand, bake.settings).size()});
        } else {
            ++placed;
        }
    }
    const std::size_t cabs = std::max(placed, static_cast<std::size_t>(settings.cabs));
    std::set<RoadId> roads;
    std::vector<LanePoint> points =
        runtime::startingSpots(*runtimeTownOf(bake), cabs, static_cast<std::uint64_t>(settings.seed));
    if (points.size() < cabs) {
        // The graph of an unfinished town is still worth having.
        data.warnings.push_back(fmt::format("There are no start positions for export.cabs: {}.",
                                            runtime::describeShortfall(points.size(), cabs)));
        points.clear();
    }
    for (const LanePoint point : points) {
        const Waypoint spot = bake.graph->edges[point.edge].lane.at(point.alongM);
        data.starts.push_back({point, spot.pos, spot.heading});
        roads.insert(bake.graph->edges[point.edge].road);
    }
    if (roads.size() < data.starts.size()) {
        data.warnings.push_back(
            fmt::format("The {} cabs start on only {}.", data.starts.size(), counted(roads.size(), "road")));
    }
}

bool fits(GameData& data, std::string_view name, std::size_t rows, std::size_t columns)
{
    const auto most = static_cast<std::size_t>(data.bake.settings.exports.maxTableCells);
    if (rows * columns > most) {
        data.warnings.push_back(fmt::format("The {} table is refused: {} by {} is too large to use "
                                            "(export.maxTableCells is {}). Use route() in "
                                            "the generated C++ or GDScript instead, which searches on "
                                            "demand, and set export.nextHops to false.",
                                            name, rows, columns, most));
    }
    return rows * columns <= most;
}

void addNextHops(GameData& data, const Progress& progress)
{
    const Graph& graph = *data.bake.graph;
    if (fits(data, "edge", graph.moves.edgeOf.size(), graph.edges.size())) {
        data.edgeHops = edgeHops(data.bake, progress);
    }
    if (fits(data, "junction", graph.junctions.size(), graph.junctions.size())) {
        data.junctionHops = junctionHops(data.bake, progress);
        for (std::string& warning : junctionHopWarnings(data.bake, *data.junctionHops)) {
            data.warnings.push_back(std::move(warning));
        }
    }
}

} // namespace

GameData basicGameData(const Bake& bake, const std::optional<NameList>& destinations)
{
    GameData data{.bake = bake,
                  .frame = frameFor(bake),
                  .graphHash = graphHash(*bake.graph),
                  .destinations =
                      destinations ? matchDestinations(bake, *destinations) : landmarkDestinations(bake)};
    if (const std::size_t errors = bake.problemCount(Severity::Error); errors > 0) {
        data.warnings.push_back(fmt::format("The town has {}, which check lists.", counted(errors, "error")));
    }
    return data;
}

GameData gatherGameData(const Bake& bake, const std::optional<NameList>& destinations,
                        const Progress& progress)
{
    GameData data = basicGameData(bake, destinations);
    addStarts(data);
    if (bake.settings.exports.target != ExportTarget::GeoJson) {
        data.expectedQuotes = journeysBetween(bake, data.destinations);
        if (bake.settings.exports.nextHops) {
            addNextHops(data, progress);
        }
    }
    if (bake.settings.satnav.enabled) {
        data.satnav = buildSatnav(*bake.level, *bake.graph, bake.settings.satnav);
    }
    return data;
}

} // namespace kerbside
