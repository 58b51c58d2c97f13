#include "core/export/graph_json.h"

#include "core/export/json_parts.h"
#include "core/export/street_json.h"
#include "core/runtime/network/lane_id.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

void writeLane(JsonWriter& json, const Lane& lane, Frame frame)
{
    json.key("lengthM").number(lane.lengthM());
    json.key("seconds").number(lane.seconds());
    json.key("waypoints").beginArray();
    for (const Waypoint& point : lane.waypoints) {
        json.beginArray().coordinates(point.pos).number(point.speedMps).number(point.widthM);
        json.number(yawFromHeading(frame, point.heading), 2).integer(point.reverse ? -1 : 1).end();
    }
    json.end();
}

void writeEdges(JsonWriter& json, const Bake& bake, Frame frame)
{
    const Lanes lanes(*bake.graph);
    json.key("edges").beginArray();
    for (const EdgeId id : bake.graph->edges.ids()) {
        const Edge& edge = bake.graph->edges[id];
        const Road& road = bake.level->roads[edge.road];
        json.beginObject().key("id").id(id).key("from").id(edge.from).key("to").id(edge.to);
        writeRoadMembers(json, road);
        json.key("class").text(roadClassName(road.roadClass));
        json.key("opposite").id(edge.opposite);
        json.key("reach").text(reachName(edge.reach));
        writeLane(json, edge.lane, frame);
        json.key("lanes").beginArray();
        for (std::size_t number = 0; number < lanes.count(id); ++number) {
            writeLane(json.beginObject(), lanes[lanes.of(id, number)], frame);
            json.end();
        }
        json.end().end();
    }
    json.end();
}

void writeTurns(JsonWriter& json, const Bake& bake, Frame frame)
{
    json.key("turns").beginArray();
    for (const TurnId id : bake.graph->turns.ids()) {
        const Turn& turn = bake.graph->turns[id];
        json.beginObject().key("id").id(id).key("from").id(turn.from).key("to").id(turn.to);
        json.key("junction").id(turn.junction);
        json.key("kind").text(turnKindName(turn.kind));
        json.key("lastResort").flag(turn.lastResort);
        json.key("signalSet").id(turn.signal);
        writeLane(json, turn.lane, frame);
        json.end();
    }
    const Lanes lanes(*bake.graph);
    json.end().key("laneTurns").beginArray();
    for (const TurnId id : bake.graph->turns.ids()) {
        lanes.forEachWayThrough(id, [&](const LaneTurn& way) {
            json.beginObject()
                .key("turn")
                .id(id)
                .key("fromLane")
                .integer(way.fromLane)
                .key("toLane")
                .integer(way.toLane);
            writeLane(json.key("weaves").flag(way.weaves), lanes[way.lane], frame);
            json.end();
        });
    }
    json.end();
}

/// Each run of edges that is banned although every turn in it exists.
void writeBannedRuns(JsonWriter& json, const Graph& graph)
{
    const Moves& moves = graph.moves;
    // A state with a history is always first reached from one that comes before it.
    Table<StateId, std::vector<EdgeId>> wayTo(moves.edgeOf.size());
    json.key("bannedRuns").beginArray();
    for (const StateId state : moves.edgeOf.ids()) {
        const EdgeId edge = moves.edgeOf[state];
        wayTo[state].push_back(edge);
        const std::span<const Move> allowed = moves.from(state);
        for (const TurnId turn : graph.edges[edge].exits) {
            const auto move = std::ranges::find_if(allowed, [turn](Move m) { return m.turn == turn; });
            if (move == allowed.end()) {
                json.beginArray();
                for (const EdgeId passed : wayTo[state]) {
                    json.id(passed);
                }
                json.id(graph.turns[turn].to).end();
            } else if (move->to.index() >= graph.edges.size() && wayTo[move->to].empty()) {
                wayTo[move->to] = wayTo[state];
            }
        }
    }
    json.end();
}

} // namespace

void writeGraphMembers(JsonWriter& json, const Bake& bake, Frame frame)
{
    const Graph& graph = *bake.graph;
    json.key("driveOn").text(sideName(bake.settings.rules.driveOn));
    if (const std::optional<GeoOrigin>& origin = bake.level->origin) {
        json.key("origin").beginObject().key("longitude").number(origin->longitude, 8);
        json.key("latitude").number(origin->latitude, 8).end();
    }
    if (!bake.level->credit.empty()) {
        json.key("credit").text(bake.level->credit);
    }
    writeTariff(json.key("tariff"), bake.settings.fare.tariff);
    json.key("junctions").beginArray();
    for (const JunctionId id : graph.junctions.ids()) {
        json.beginObject().key("id").id(id).key("pos").position(graph.junctions[id].pos);
        json.key("control").text(controlName(graph.junctions[id].control)).key("mainRoad").beginArray();
        for (const EdgeId edge : graph.junctions[id].mainRoad) {
            json.id(edge);
        }
        json.end().end();
    }
    json.end();
    writeEdges(json, bake, frame);
    writeTurns(json, bake, frame);
    writeBannedRuns(json, graph);
    writeSignalSets(json, bake);
    writeVehicleTypes(json, bake, true);
    writeBusRoutes(json, bake);
    json.key("stops").beginArray();
    for (const PlaceId place : bake.level->places.ids()) {
        writeVerdictMembers(json.beginObject(), bake, place);
        json.end();
    }
    json.end();
}

std::string graphJson(const Bake& bake)
{
    JsonWriter json(bake.level->frame);
    writeGraphMembers(json.beginObject(), bake, bake.level->frame);
    return json.end().finish();
}

} // namespace kerbside
