// The C interface: the town.
#include "core/runtime/host/handles.h"

#include <limits>

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

template <class Items>
std::int32_t countOf(const Items& items)
{
    return static_cast<std::int32_t>(items.size());
}

bool isSameButForCase(std::string_view one, std::string_view other)
{
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, lower, lower);
}

/// Null where the index is out of range.
const Lane* laneAt(const Town& town, std::int32_t index)
{
    const Lanes lanes(town.network);
    const auto id = idFromHost<LaneId>(index);
    return id.index() < lanes.size() ? &lanes[id] : nullptr;
}

} // namespace

KbTown* kb_town_load(const void* bytes, size_t size, KbFrame frame, KbError* error)
{
    const auto number = static_cast<std::size_t>(frame);
    if (number > allFrames.size()) {
        return refuse(error, "The frame is not one of KbFrame's values.");
    }
    std::string refusal;
    std::shared_ptr<const Town> town =
        loadTown({static_cast<const std::uint8_t*>(bytes), bytes ? size : 0}, refusal);
    if (!town) {
        return refuse(error, refusal);
    }
    const Frame hostFrame = frame == KB_FRAME_LEVEL ? town->frame : allFrames.at(number - 1);
    return new KbTown{std::move(town), hostFrame};
}

void kb_town_free(KbTown* town)
{
    delete town;
}

KbTownInfo kb_town_info(const KbTown* town)
{
    const Town& own = *town->town;
    return {.graph_hash = own.graphHash.c_str(),
            .credit = own.credit.c_str(),
            .currency = own.currency.c_str(),
            .wallet = own.wallet,
            .step_s = own.settings.fleet.stepS,
            .drives_on_left = own.settings.driveOn == Side::Left,
            .places = countOf(own.places),
            .destinations = countOf(own.destinations),
            .roads = countOf(own.roads),
            .lanes = countOf(Lanes(own.network)),
            .vehicle_types = countOf(own.types),
            .signal_heads = countOf(town->heads),
            .bus_routes = countOf(own.busRoutes),
            .currency_decimals = own.fares->money.decimals};
}

size_t kb_town_format_money(const KbTown* town, int64_t amount, char* text, size_t capacity)
{
    const std::string shown = moneyAsText(amount, town->town->fares->money);
    if (shown.size() < capacity) {
        text[shown.copy(text, shown.size())] = 0;
    }
    return shown.size();
}

bool kb_town_vehicle_type(const KbTown* town, int32_t type, KbVehicleType* out)
{
    const auto id = idFromHost<VehicleTypeId>(type);
    if (!town->town->types.contains(id)) {
        return false;
    }
    const TownVehicleType& own = town->town->types[id];
    const CabSettings& size = own.settings.cab;
    *out = {own.name.c_str(), town->outward(size.lengthM), town->outward(size.widthM),
            town->outward(size.wheelbaseM), town->town->fares->classOf(id).type == id};
    return true;
}

bool kb_town_bus_route(const KbTown* town, int32_t route, KbBusRoute* out)
{
    const std::vector<TownBusRoute>& all = town->town->busRoutes;
    if (route < 0 || route >= countOf(all)) {
        return false;
    }
    const TownBusRoute& own = all[static_cast<std::size_t>(route)];
    *out = {own.name.c_str(), hostIndex(own.type), countOf(own.calls)};
    return true;
}

bool kb_town_bus_stop(const KbTown* town, int32_t route, int32_t stop, KbVec3* kerb)
{
    KbBusRoute line;
    if (!kb_town_bus_route(town, route, &line) || stop < 0 || stop >= line.stops) {
        return false;
    }
    *kerb = town->outward(
        town->town->busRoutes[static_cast<std::size_t>(route)].calls[static_cast<std::size_t>(stop)].kerb);
    return true;
}

bool kb_town_place(const KbTown* town, int32_t place, KbPlace* out)
{
    const auto id = idFromHost<PlaceId>(place);
    if (!town->town->places.contains(id)) {
        return false;
    }
    const TownPlace& own = town->town->places[id];
    *out = {own.id.c_str(),          own.address.c_str(), own.name.c_str(),
            town->outward(own.door), own.landmark,        own.stop.has_value()};
    if (own.stop) {
        out->stop = town->outward(own.stop->pos);
        out->stop_forward = town->outwardDirection(atHeight(own.stop->forward, 0));
        out->kerb = town->outward(own.stop->kerb);
    }
    return true;
}

int32_t kb_town_find_place(const KbTown* town, const char* text)
{
    const Table<PlaceId, TownPlace>& places = town->town->places;
    if (text == nullptr || *text == 0) {
        return KB_NONE;
    }
    const std::string_view wanted = text;
    for (const auto label : {&TownPlace::id, &TownPlace::name, &TownPlace::address}) {
        for (const PlaceId id : places.ids()) {
            if (isSameButForCase(places[id].*label, wanted)) {
                return hostIndex(id);
            }
        }
    }
    // The game's own list may spell a name differently.
    for (const TownDestination& destination : town->town->destinations) {
        if (isSameButForCase(destination.name, wanted)) {
            return hostIndex(destination.place);
        }
    }
    return KB_NONE;
}

int32_t kb_town_nearest_place(const KbTown* town, KbVec3 position)
{
    const Vec3 pos = town->inward(position);
    PlaceId nearest;
    double leastM = std::numeric_limits<double>::max();
    for (const PlaceId id : town->town->places.ids()) {
        const std::optional<Stop>& stop = town->town->places[id].stop;
        if (const double awayM = stop ? (stop->kerb - pos).length() : leastM; awayM < leastM) {
            leastM = awayM;
            nearest = id;
        }
    }
    return hostIndex(nearest);
}

bool kb_town_destination(const KbTown* town, int32_t index, KbDestination* out)
{
    const std::vector<TownDestination>& all = town->town->destinations;
    if (index < 0 || index >= countOf(all)) {
        return false;
    }
    const TownDestination& destination = all[static_cast<std::size_t>(index)];
    *out = {destination.name.c_str(), hostIndex(destination.place)};
    return true;
}

bool kb_town_road(const KbTown* town, int32_t road, KbRoad* out)
{
    const auto id = idFromHost<RoadId>(road);
    if (!town->town->roads.contains(id)) {
        return false;
    }
    *out = {town->town->roads[id].id.c_str(), town->town->roads[id].name.c_str()};
    return true;
}

int32_t kb_town_nearest_road(const KbTown* town, KbVec3 position)
{
    const Vec3 pos = town->inward(position);
    RoadId nearest;
    double leastM = std::numeric_limits<double>::max();
    for (const Edge& edge : town->town->network.edges) {
        const double awayM = (edge.lane.at(edge.lane.nearest(pos.xy()).alongM).pos - pos).length();
        if (awayM < leastM) {
            leastM = awayM;
            nearest = edge.road;
        }
    }
    return hostIndex(nearest);
}

bool kb_town_lane(const KbTown* town, int32_t lane, KbLane* out)
{
    const Lane* line = laneAt(*town->town, lane);
    if (line == nullptr) {
        return false;
    }
    const LaneNetwork& network = town->town->network;
    const auto id = idFromHost<LaneId>(lane);
    const TurnId turn = Lanes(network).turn(id);
    const Edge& entered = network.edges[turn ? network.turns[turn].to : Lanes(network).edge(id)];
    const Edge& left = turn ? network.edges[network.turns[turn].from] : entered;
    *out = {.road = hostIndex(entered.road),
            .is_turn = static_cast<bool>(turn),
            .served = entered.reach == Reach::Served && left.reach == Reach::Served,
            .points = line->waypoints.size(),
            .number = static_cast<std::int32_t>(Lanes(network).toLane(id)),
            .two_way = static_cast<bool>(entered.opposite)};
    return true;
}

bool kb_town_lane_point(const KbTown* town, int32_t lane, size_t point, KbLanePoint* out)
{
    const Lane* line = laneAt(*town->town, lane);
    if (line == nullptr || point >= line->waypoints.size()) {
        return false;
    }
    const Waypoint& own = line->waypoints[point];
    *out = {town->outward(own.pos), town->outward(own.widthM), town->outward(own.kerbM), own.speedMps};
    return true;
}
