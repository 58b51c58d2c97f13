#include "app/storage/run/town_blob.h"

#include "app/storage/run/archive.h"

#include <algorithm>

namespace kerbside {

// These lists are version 1 of the format, as are the numbers of the enumerations in them. A change to either
// needs a new version, with this one still read.

template <class Archive>
void fields(Archive& archive, Seen<Archive, Vec2> point)
{
    archive(point.x, point.y);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Vec3> point)
{
    archive(point.x, point.y, point.z);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, GeoOrigin> origin)
{
    archive(origin.longitude, origin.latitude);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, RoadPoint> point)
{
    archive(point.pos, point.arrive, point.leave, point.widthM, point.bank, point.dropM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Road> road)
{
    archive(road.id, road.name, road.roadClass, road.widthM, road.speedMps, road.lanesForward,
            road.lanesBackward, road.oneWay, road.closed, road.roundabout, road.shut, road.section,
            road.surface, road.points);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Place> place)
{
    archive(place.id, place.pos, place.address, place.name, place.street, place.landmark);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Obstacle> obstacle)
{
    archive(obstacle.id, obstacle.pos, obstacle.radiusM, obstacle.heightM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Level> level)
{
    archive(level.frame, level.origin, level.credit, level.roads, level.places, level.obstacles);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Waypoint> point)
{
    archive(point.pos, point.alongM, point.afterS, point.heading, point.curvature, point.speedMps,
            point.widthM, point.kerbM, point.reverse);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, CentrePoint> point)
{
    archive(point.pos, point.alongM, point.widthM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stretch> stretch)
{
    archive(stretch.road, stretch.from, stretch.to, stretch.centre, stretch.oneWay, stretch.roadFromM,
            stretch.roadToM, stretch.forward, stretch.backward);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Junction> junction)
{
    archive(junction.pos, junction.in, junction.out, junction.arms);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Edge> edge)
{
    archive(edge.from, edge.to, edge.road, edge.stretch, edge.opposite, edge.reach, edge.lane.waypoints,
            edge.entries, edge.exits);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Turn> turn)
{
    archive(turn.from, turn.to, turn.junction, turn.kind, turn.lastResort, turn.lane.waypoints);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, ClosedTurn> turn)
{
    archive(turn.from, turn.to, turn.why);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, ShutRoad> road)
{
    archive(road.road, road.centre);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Move> move)
{
    archive(move.turn, move.to);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Graph> graph)
{
    archive(graph.stretches, graph.junctions, graph.edges, graph.turns, graph.closedTurns, graph.shutRoads,
            graph.moves.edgeOf, graph.moves.first, graph.moves.all, graph.moves.served);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stop> stop)
{
    archive(stop.lanePoint.edge, stop.lanePoint.alongM, stop.pos, stop.forward, stop.kerb, stop.nudgeM,
            stop.walkM);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Verdict> verdict)
{
    archive(verdict.stop, verdict.pinned, verdict.disabled);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stand> stand)
{
    archive(stand.id, stand.kind, stand.stop);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, Stops> stops)
{
    archive(stops.verdicts, stops.served, stops.stands);
}

// Version 2 may follow those lists with the ones below. A town that needs none of them ends as version 1 did.

template <class Archive>
void fields(Archive& archive, Seen<Archive, Area> area)
{
    archive(area.id, area.kind, area.outline, area.holes, area.groundZ, area.heightM, area.overhead);
}

template <class Archive>
void fields(Archive& archive, Seen<Archive, LineFeature> line)
{
    archive(line.id, line.kind, line.points, line.widthM, line.level, line.name);
}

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
    const std::vector<StoredWalk> walks = walksOf(*bake.stops);
    const std::vector<std::uint32_t> farStands = farStandsOf(*bake.stops);
    if (!level.areas.empty() || !level.lines.empty() || !level.bounds.empty() || !walks.empty() ||
        !farStands.empty()) {
        archive(level.areas, level.lines, level.bounds, walks, farStands);
    }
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
                                             .scenery = level});
}

} // namespace kerbside
