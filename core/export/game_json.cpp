#include "core/export/game_json.h"

#include "core/export/graph_json.h"
#include "core/export/json_parts.h"
#include "core/fares/pricing.h"

namespace kerbside {
namespace {

void writeHops(JsonWriter& json, const std::optional<HopTable>& table)
{
    if (!table) {
        json.null();
        return;
    }
    json.beginArray();
    for (std::size_t row = 0; row < table->rows; ++row) {
        json.beginArray();
        for (const std::int32_t next : table->row(row)) {
            json.integer(next);
        }
        json.end();
    }
    json.end();
}

void writeSpots(JsonWriter& json, const std::vector<PlacedSpot>& spots, Frame frame)
{
    json.beginArray();
    for (const PlacedSpot& spot : spots) {
        json.beginObject().key("edge").id(spot.point.edge).key("alongM").number(spot.point.alongM);
        json.key("pos").position(spot.pos).key("yaw").number(yawFromHeading(frame, spot.heading), 2);
        if (spot.cabs > 0) {
            json.key("name")
                .text(spot.name)
                .key("lengthM")
                .number(spot.lengthM)
                .key("cabs")
                .integer(spot.cabs);
        }
        json.end();
    }
    json.end();
}

} // namespace

void beginExportFile(JsonWriter& json, std::string_view format, const GameData& data)
{
    json.beginObject().key("format").text(format).key("version").integer(exportVersion);
    json.key("graphHash").text(data.graphHash).key("frame").text(frameName(data.frame));
}

std::string gameGraphJson(const GameData& data)
{
    JsonWriter json(data.frame);
    beginExportFile(json, "kerbside-graph", data);
    writeGraphMembers(json, data.bake, data.frame);
    json.key("currency").text(data.bake.settings.fare.currency);
    writeFareRules(json.key("fareRules"), data.bake, Pricing(data.bake.settings, data.bake.zoning).rules());
    json.key("destinations").beginArray();
    for (const Destination& destination : data.destinations) {
        json.beginObject().key("name").text(destination.name).key("stop").id(destination.place).end();
    }
    json.end();
    writeSpots(json.key("starts"), data.starts, data.frame);
    writeSpots(json.key("ranks"), data.ranks, data.frame);
    return json.end().finish();
}

std::string nextHopsJson(const GameData& data)
{
    JsonWriter json(data.frame);
    beginExportFile(json, "kerbside-next-hops", data);
    json.key("stateEdge").beginArray();
    for (const EdgeId edge : data.bake.graph->moves.edgeOf) {
        json.id(edge);
    }
    json.end();
    writeHops(json.key("nextState"), data.edgeHops);
    writeHops(json.key("nextEdge"), data.junctionHops);
    return json.end().finish();
}

std::string satnavJson(const GameData& data)
{
    JsonWriter json(data.frame);
    beginExportFile(json, "kerbside-satnav", data);
    json.key("nodes").beginArray();
    for (const Junction& junction : data.bake.graph->junctions) {
        json.position(junction.pos);
    }
    json.end().key("links").beginArray();
    for (const SatnavLink& link : data.satnav.value().links) {
        json.beginObject().key("a").id(link.a).key("b").id(link.b);
        writeRoadMembers(json, data.bake.level->roads[link.road]);
        json.key("lengthM").number(link.lengthM()).key("cost").integer(link.cost).key("points").beginArray();
        for (const CentrePoint& point : link.centre) {
            json.position(point.pos);
        }
        json.end().end();
    }
    return json.end().end().finish();
}

} // namespace kerbside
