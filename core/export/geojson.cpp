#include "core/export/geojson.h"

#include "core/export/json_parts.h"

#include <GeographicLib/LocalCartesian.hpp>

namespace kerbside {
namespace {

/// Each `begin` leaves the feature's properties open for more.
class Features {
public:
    Features(JsonWriter& json, GeoOrigin origin) : m_json(json), m_plane(origin.latitude, origin.longitude) {}

    JsonWriter& beginPoint(std::string_view kind, std::size_t index, Vec3 pos)
    {
        beginGeometry("Point");
        writePosition(pos);
        return beginProperties(kind, index);
    }

    JsonWriter& beginLine(std::string_view kind, std::size_t index, const Lane& lane)
    {
        beginGeometry("LineString").beginArray();
        for (const Waypoint& point : lane.waypoints) {
            writePosition(point.pos);
        }
        m_json.end();
        return beginProperties(kind, index)
            .key("lengthM")
            .number(lane.lengthM())
            .key("seconds")
            .number(lane.seconds());
    }

    void end() { m_json.end().end(); }

private:
    JsonWriter& beginGeometry(std::string_view type)
    {
        m_json.beginObject().key("type").text("Feature");
        return m_json.key("geometry").beginObject().key("type").text(type).key("coordinates");
    }

    JsonWriter& beginProperties(std::string_view kind, std::size_t index)
    {
        return m_json.end()
            .key("properties")
            .beginObject()
            .key("kind")
            .text(kind)
            .key("index")
            .integer(index);
    }

    void writePosition(Vec3 pos)
    {
        // Importing drops each point straight onto the plane, so go back down by the Earth's curve.
        constexpr double earthRadiusM = 6'371'000;
        constexpr int millimetreDecimals = 8;
        double latitude = 0;
        double longitude = 0;
        double height = 0;
        m_plane.Reverse(pos.x, pos.y, -pos.xy().dot(pos.xy()) / (2 * earthRadiusM), latitude, longitude,
                        height);
        m_json.beginArray()
            .number(longitude, millimetreDecimals)
            .number(latitude, millimetreDecimals)
            .number(pos.z)
            .end();
    }

    JsonWriter& m_json;
    GeographicLib::LocalCartesian m_plane;
};

void writeLanes(Features& features, const Bake& bake)
{
    const Graph& graph = *bake.graph;
    for (const EdgeId id : graph.edges.ids()) {
        const Edge& edge = graph.edges[id];
        JsonWriter& json = features.beginLine("edge", id.index(), edge.lane);
        writeRoadMembers(json, bake.level->roads[edge.road]);
        json.key("class").text(roadClassName(bake.level->roads[edge.road].roadClass));
        json.key("from").id(edge.from).key("to").id(edge.to).key("reach").text(reachName(edge.reach));
        features.end();
    }
    for (const TurnId id : graph.turns.ids()) {
        const Turn& turn = graph.turns[id];
        JsonWriter& json = features.beginLine("turn", id.index(), turn.lane);
        json.key("from").id(turn.from).key("to").id(turn.to).key("turn").text(turnKindName(turn.kind));
        features.end();
    }
}

void writePlaces(Features& features, const Bake& bake)
{
    for (const PlaceId id : bake.level->places.ids()) {
        const Place& place = bake.level->places[id];
        const std::optional<Stop>& stop = bake.stops->verdicts[id].stop;
        JsonWriter& json =
            features.beginPoint(stop ? "stop" : "unserved", id.index(), stop ? stop->pos : place.pos);
        json.key("id").text(place.id).key("name").text(place.name).key("address").text(place.address);
        json.key("landmark").flag(place.landmark).key("edge").id(stop ? stop->lanePoint.edge : EdgeId());
        features.end();
    }
}

} // namespace

std::string townGeoJson(const GameData& data)
{
    const Bake& bake = data.bake;
    JsonWriter json(Frame::Metres);
    json.beginObject().key("type").text("FeatureCollection");
    json.key("version").integer(exportVersion).key("graphHash").text(data.graphHash);
    json.key("credit").text(bake.level->credit);
    json.key("features").beginArray();
    Features features(json, bake.level->origin.value_or(GeoOrigin()));
    writeLanes(features, bake);
    for (const JunctionId id : bake.graph->junctions.ids()) {
        features.beginPoint("junction", id.index(), bake.graph->junctions[id].pos);
        features.end();
    }
    writePlaces(features, bake);
    for (std::size_t i = 0; i < data.starts.size(); ++i) {
        features.beginPoint("start", i, data.starts[i].pos).key("edge").id(data.starts[i].point.edge);
        features.end();
    }
    return json.end().end().finish();
}

} // namespace kerbside
