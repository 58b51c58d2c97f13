#include "app/storage/run/town_blob.h"

#include "app/storage/run/street_blob.h"
#include "app/storage/run/town_fields.h"

#include <algorithm>

namespace kerbside {
namespace {

/// What version 1 lacks of a door's verdict, for a door whose walk bends or whose stop is at the far kerb.
struct StoredWalk {
    PlaceId place;
    std::vector<Vec2> via;
    bool farKerb = false;
};

template <class Archive>
void fields(Archive& archive, Seen<Archive, StoredWalk> walk)
{
    archive(walk.place, walk.via, walk.farKerb);
}

std::vector<StoredWalk> walksOf(const Stops& stops)
{
    std::vector<StoredWalk> walks;
    for (const PlaceId id : IdRange<PlaceId>(stops.verdicts.size())) {
        const Verdict& verdict = stops.verdicts[id];
        if (verdict.stop && (!verdict.walkVia.empty() || verdict.stop->farKerb)) {
            walks.push_back({id, verdict.walkVia, verdict.stop->farKerb});
        }
    }
    return walks;
}

void restoreWalks(std::vector<StoredWalk> walks, Stops& stops)
{
    Table<PlaceId, Verdict> verdicts;
    for (const Verdict& verdict : stops.verdicts) {
        verdicts.add(verdict);
    }
    for (StoredWalk& walk : walks) {
        Verdict* verdict =
            walk.place && walk.place.index() < verdicts.size() ? &verdicts[walk.place] : nullptr;
        if (verdict == nullptr || !verdict->stop) {
            throw Damaged("a walk leads to no stop");
        }
        verdict->walkVia = std::move(walk.via);
        verdict->stop->farKerb = walk.farKerb;
    }
    stops.verdicts = PatchedTable(std::move(verdicts));
}

/// Each is a position in the list of stands.
std::vector<std::uint32_t> farStandsOf(const Stops& stops)
{
    std::vector<std::uint32_t> farStands;
    for (std::uint32_t index = 0; index < stops.stands.size(); ++index) {
        if (stops.stands[index].stop.farKerb) {
            farStands.push_back(index);
        }
    }
    return farStands;
}

void restoreFarStands(const std::vector<std::uint32_t>& farStands, Stops& stops)
{
    for (const std::uint32_t index : farStands) {
        if (index >= stops.stands.size()) {
            throw Damaged("a far kerb has no stand");
        }
        stops.stands[index].stop.farKerb = true;
    }
}

bool isSceneryWhole(const Level& level)
{
    const auto isRing = [](const std::vector<Vec2>& ring) { return ring.size() >= 3; };
    const auto isArea = [&](const Area& area) {
        return area.kind <= AreaKind::Pedestrian && isRing(area.outline) &&
               std::ranges::all_of(area.holes, isRing);
    };
    const auto isLine = [](const LineFeature& line) {
        return line.kind <= LineKind::Barrier && line.level <= LineLevel::Tunnel && line.points.size() >= 2;
    };
    return std::ranges::all_of(level.areas, isArea) && std::ranges::all_of(level.lines, isLine);
}

/// What is looked up without a bounds check, or relied on to be there.
bool holdsTogether(const Level& level, const Graph& graph, const Stops& stops)
{
    const auto hasLane = [](const auto& way) { return way.lane.waypoints.size() >= 2; };
    const auto hasLine = [](const auto& road) { return road.centre.size() >= 2; };
    const Moves& moves = graph.moves;
    return !graph.edges.empty() && std::ranges::all_of(graph.edges, hasLane) &&
           std::ranges::all_of(graph.turns, hasLane) && std::ranges::all_of(graph.stretches, hasLine) &&
           stops.verdicts.size() == level.places.size() && moves.first.size() == moves.edgeOf.size() + 1 &&
           std::ranges::is_sorted(moves.first) && moves.first.back() == moves.all.size();
}

} // namespace

std::string packTown(const Bake& bake)
{
    ArchiveWriter archive;
    const Level& level = *bake.level;
    archive(level, *bake.graph, *bake.stops);
    archive(level.areas, level.lines, level.bounds, walksOf(*bake.stops), farStandsOf(*bake.stops));
    packStreets(archive, bake);
    return compressed({&archive.bytes, 1});
}

std::shared_ptr<const Bake> unpackTown(std::string_view blob, const Settings& settings,
                                       const std::string& source)
{
    const auto level = std::make_shared<Level>();
    const auto graph = std::make_shared<Graph>();
    const auto stops = std::make_shared<Stops>();
    const std::string bytes = decompressed(blob);
    ArchiveReader archive(bytes);
    archive(*level, *graph, *stops);
    if (!archive.atEnd()) {
        std::vector<StoredWalk> walks;
        std::vector<std::uint32_t> farStands;
        archive(level->areas, level->lines, level->bounds, walks, farStands);
        restoreWalks(std::move(walks), *stops);
        restoreFarStands(farStands, *stops);
    }
    if (!isSceneryWhole(*level)) {
        throw Damaged("an area or a line has no shape");
    }
    if (!holdsTogether(*level, *graph, *stops)) {
        throw Damaged("its graph does not hold together");
    }
    const auto services =
        archive.atEnd() ? nullptr : unpackStreets(archive, *level, settings, *graph, *stops);
    level->source = source;
    graph->bounds = level->bounds;
    return std::make_shared<const Bake>(Bake{.source = level,
                                             .level = level,
                                             .settings = settings,
                                             .graph = graph,
                                             .routing = std::make_shared<const Routing>(),
                                             .chosenStops = stops,
                                             .stops = stops,
                                             .journeys = std::make_shared<const Journeys>(),
                                             .scenery = level,
                                             .services = services});
}

} // namespace kerbside
