#include "core/export/unreal_tables.h"

namespace kerbside {
namespace {

using Indices = std::vector<std::int32_t>;
using Numbers = std::vector<double>;
using Points = std::vector<Vec3>;

constexpr double cmPerM = 100;

template <class Tag>
std::int32_t indexOf(Id<Tag> id)
{
    return id ? static_cast<std::int32_t>(id.index()) : -1;
}

template <class Tag>
Indices indicesOf(const std::vector<Id<Tag>>& ids)
{
    Indices indices;
    indices.reserve(ids.size());
    for (const Id<Tag> id : ids) {
        indices.push_back(indexOf(id));
    }
    return indices;
}

std::int32_t whole(std::int64_t value)
{
    return static_cast<std::int32_t>(value);
}

Vec3 located(Vec3 point)
{
    return fromInternal(Frame::Unreal, point);
}

std::vector<DataTable::Field> withLaneFields(std::vector<DataTable::Field> fields, const std::string& owner)
{
    fields.push_back({owner + "Millimetres", 0, "Its length, as fares count it."});
    fields.push_back({owner + "Milliseconds", 0, "Its driving time, as fares count it."});
    fields.push_back({owner + "Points", Points(), "Its waypoints."});
    fields.push_back(
        {owner + "Speeds", Numbers(), "At each waypoint in cm/s; negative where the cab backs up to it."});
    return fields;
}

std::vector<Cell> withLane(std::vector<Cell> row, const Lane& lane)
{
    Points points;
    Numbers speeds;
    for (const Waypoint& point : lane.waypoints) {
        points.push_back(located(point.pos));
        speeds.push_back(point.speedMps * (point.reverse ? -cmPerM : cmPerM));
    }
    const Travel travel = travelAlong(lane, lane.lengthM());
    row.insert(row.end(), {whole(travel.millimetres), whole(travel.milliseconds), points, speeds});
    return row;
}

DataTable junctionTable(const Bake& bake)
{
    DataTable table{
        "Junctions",
        {{"JunctionLoc", Vec3(), "Its middle."}, {"JunctionExits", Indices(), "The edges that leave it."}}};
    for (const Junction& junction : bake.graph->junctions) {
        table.rows.push_back({located(junction.pos), indicesOf(junction.out)});
    }
    return table;
}

DataTable edgeTable(const Bake& bake)
{
    DataTable table{"Edges", withLaneFields({{"EdgeFrom", 0, "The junction that it leaves."},
                                             {"EdgeTo", 0, "The junction that it reaches."},
                                             {"EdgeRoad", std::string(), "Its road's name."},
                                             {"EdgeServed", false, "Cabs can both reach it and leave it."},
                                             {"EdgeExits", Indices(), "The turns that leave it."}},
                                            "Edge")};
    for (const Edge& edge : bake.graph->edges) {
        table.rows.push_back(
            withLane({indexOf(edge.from), indexOf(edge.to), roadLabel(bake.level->roads[edge.road]),
                      edge.reach == Reach::Served, indicesOf(edge.exits)},
                     edge.lane));
    }
    return table;
}

DataTable turnTable(const Bake& bake)
{
    DataTable table{"Turns",
                    withLaneFields({{"TurnFrom", 0, "The edge that it leaves."},
                                    {"TurnTo", 0, "The edge that it enters."},
                                    {"TurnKind", 0, "0 ahead, 1 left, 2 right, 3 loop, 4 three-point."}},
                                   "Turn")};
    for (const Turn& turn : bake.graph->turns) {
        table.rows.push_back(withLane(
            {indexOf(turn.from), indexOf(turn.to), static_cast<std::int32_t>(turn.kind)}, turn.lane));
    }
    return table;
}

DataTable stopTable(const Bake& bake)
{
    DataTable table{"Stops",
                    {{"StopName", std::string(), "Its name, or else its address."},
                     {"StopDoor", Vec3(), "Where the passenger is going."},
                     {"StopEdge", 0, "The edge that it is on, or -1 where the door is unserved."},
                     {"StopAlong", 0.0, "How far along that edge, in cm."},
                     {"StopLoc", Vec3(), "The parked cab's centre, at road level."},
                     {"StopYaw", 0.0, "The way that the parked cab faces."}}};
    for (const PlaceId id : bake.level->places.ids()) {
        const Place& place = bake.level->places[id];
        const Stop stop = bake.stops->verdicts[id].stop.value_or(Stop{.pos = place.pos, .forward = {1, 0}});
        table.rows.push_back({placeLabel(place), located(place.pos), indexOf(stop.lanePoint.edge),
                              stop.lanePoint.alongM * cmPerM, located(stop.pos),
                              yawFromHeading(Frame::Unreal, stop.forward.heading())});
    }
    return table;
}

DataTable destinationTable(const GameData& data)
{
    DataTable table{"Destinations",
                    {{"DestinationName", std::string(), "What the player is shown."},
                     {"DestinationStop", 0, "Its stop."}}};
    for (const Destination& destination : data.destinations) {
        table.rows.push_back({destination.name, indexOf(destination.place)});
    }
    return table;
}

DataTable spotTable(const std::string& kind, const std::vector<PlacedSpot>& spots)
{
    DataTable table{kind + "s",
                    {{kind + "Edge", 0, "The edge that the cab stands on."},
                     {kind + "Along", 0.0, "How far along that edge, in cm."},
                     {kind + "Loc", Vec3(), "The cab's centre, at road level."},
                     {kind + "Yaw", 0.0, "The way that it faces."}}};
    for (const PlacedSpot& start : spots) {
        table.rows.push_back({indexOf(start.point.edge), start.point.alongM * cmPerM, located(start.pos),
                              yawFromHeading(Frame::Unreal, start.heading)});
    }
    return table;
}

DataTable tariffTable(const GameData& data)
{
    const FareSettings& fare = data.bake.settings.fare;
    const Tariff& tariff = fare.tariff;
    return {"Tariff",
            {{"FareBase", 0, "Charged for every ride. All money is in minor units."},
             {"FareBooking", 0, "The booking fee."},
             {"FarePerKm", 0, "For each kilometre."},
             {"FarePerMinute", 0, "For each minute."},
             {"FareMinimum", 0, "The least that a ride costs."},
             {"FareCurrency", std::string(), "The symbol shown before amounts."},
             {"GraphHash", std::string(), "Changes whenever indices do."},
             {"ExportVersion", 0, "Of these tables' layout."}},
            {{whole(tariff.base), whole(tariff.booking), whole(tariff.perKm), whole(tariff.perMinute),
              whole(tariff.minimum), fare.currency, data.graphHash, exportVersion}}};
}

DataTable edgeHopTable(const GameData& data)
{
    DataTable table{
        "EdgeHops",
        {{"StateEdge", 0, "The edge that this routing state is on. A cab sets off in the row of its edge."},
         {"NextStates", Indices(), "For each edge to reach, the row to go to next."}}};
    for (std::size_t state = 0; data.edgeHops && state < data.edgeHops->rows; ++state) {
        const std::span<const std::int32_t> row = data.edgeHops->row(state);
        table.rows.push_back(
            {indexOf(data.bake.graph->moves.edgeOf[StateId(state)]), Indices(row.begin(), row.end())});
    }
    return table;
}

DataTable junctionHopTable(const GameData& data)
{
    DataTable table{
        "JunctionHops",
        {{"NextEdges", Indices(), "For each junction to reach, the edge to leave by. Ignores turn bans."}}};
    for (std::size_t junction = 0; data.junctionHops && junction < data.junctionHops->rows; ++junction) {
        const std::span<const std::int32_t> row = data.junctionHops->row(junction);
        table.rows.push_back({Indices(row.begin(), row.end())});
    }
    return table;
}

DataTable satnavTable(const GameData& data)
{
    DataTable table{"Satnav",
                    {{"LinkA", 0, "The junction at one end of a street on the player's map."},
                     {"LinkB", 0, "The junction at the other."},
                     {"LinkCost", 0.0, "The same both ways. Never use it for a cab or a fare."},
                     {"LinkPoints", Points(), "Its centre line, from A to B."}}};
    if (!data.satnav) {
        return table;
    }
    for (const SatnavLink& link : data.satnav->links) {
        Points points;
        for (const CentrePoint& point : link.centre) {
            points.push_back(located(point.pos));
        }
        table.rows.push_back({indexOf(link.a), indexOf(link.b), static_cast<double>(link.cost), points});
    }
    return table;
}

} // namespace

std::vector<DataTable> unrealTables(const GameData& data)
{
    return {junctionTable(data.bake),      edgeTable(data.bake),   turnTable(data.bake),
            stopTable(data.bake),          destinationTable(data), spotTable("Start", data.starts),
            spotTable("Rank", data.ranks), tariffTable(data),      edgeHopTable(data),
            junctionHopTable(data),        satnavTable(data)};
}

std::vector<std::string> unrealFieldStems(const GameData& data)
{
    std::vector<std::string> stems;
    for (const DataTable& table : unrealTables(data)) {
        for (const DataTable::Field& field : table.fields) {
            stems.push_back(field.stem);
        }
    }
    return stems;
}

} // namespace kerbside
