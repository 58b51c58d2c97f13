#include "core/runtime/town/read_vehicles.h"

#include "core/runtime/motion/body.h"

namespace kerbside::runtime {
namespace {

/// These limits only keep the arithmetic sound. They are wider than those that the editor sets.
CabSettings readSize(const schema::VehicleType& type, TownReader& reader)
{
    const char* const what = "a vehicle's size or limits";
    const double wheelbaseM = reader.within(type.wheelbase_m(), 0.25, 50, what);
    return {.lengthM = reader.within(type.length_m(), 0.5, 50, what),
            .widthM = reader.within(type.width_m(), 0.25, 10, what),
            .wheelbaseM = wheelbaseM,
            .turningRadiusM = reader.within(type.turning_radius_m(), wheelbaseM * 0.51, 100, what),
            .accelerationMps2 = reader.within(type.acceleration_mps2(), 0.05, 50, what),
            .brakingMps2 = reader.within(type.braking_mps2(), 0.25, 50, what),
            .sidewaysMps2 = reader.within(type.sideways_mps2(), 0.25, 50, what),
            .steeringDegPerS = reader.within(type.steering_deg_per_s(), 1, 3600, what)};
}

void readTurns(const flatbuffers::Vector<std::uint8_t>& turns, TownReader& reader, const LaneNetwork& network,
               TownVehicleType& type)
{
    std::vector<std::uint8_t> allowed;
    reader.each(&turns, [&allowed](std::uint8_t flag) { allowed.push_back(flag); });
    if (!reader.require(allowed.size() == network.turns.size(), "a vehicle's list of turns")) {
        return;
    }
    type.edges = Table<EdgeId, std::uint8_t>(network.edges.size());
    for (const Move move : network.moves.all) {
        type.barredMoves.push_back(allowed[move.turn.index()] == 0 ? 1 : 0);
        if (type.barredMoves.back() == 0) {
            type.edges[network.turns[move.turn].to] = 1;
        }
    }
}

void readTypes(const schema::Town& file, TownReader& reader, Town& town)
{
    constexpr std::size_t mostTypes = 64;
    constexpr double fastestMps = 1000;
    const std::size_t count = file.vehicle_types()->size();
    reader.require(count > 0 && count <= mostTypes, "the list of vehicle types");
    reader.each(file.vehicle_types(), [&](const schema::VehicleType* from) {
        TownVehicleType type{.name = reader.text(from->name()), .settings = town.settings};
        // The name goes into a trace as it stands.
        reader.require(type.name.size() <= 64 && type.name.find_first_of(",\"\r\n") == std::string::npos,
                       "a vehicle type's name");
        type.settings.cab = readSize(*from, reader);
        type.lock = fullLock(type.settings.cab);
        type.topSpeedMps = from->top_speed_mps() == 0 ? fastestMps
                                                      : reader.within(from->top_speed_mps(), 0.1, fastestMps,
                                                                      "a vehicle's top speed");
        if (from->turns() != nullptr && reader.require(!town.types.empty(), "the cab's list of turns")) {
            readTurns(*from->turns(), reader, town.network, type);
        }
        if (type.goesEverywhere() || std::ranges::find(type.edges, 1) != type.edges.end()) {
            town.longestM = std::max(town.longestM, type.settings.cab.lengthM);
            town.widestM = std::max(town.widestM, type.settings.cab.widthM);
        }
        town.settings.cab = town.types.empty() ? type.settings.cab : town.settings.cab;
        town.types.add(std::move(type));
    });
}

std::vector<TypeShare> readMix(const flatbuffers::Vector<const schema::Share*>* from, TownReader& reader,
                               const Town& town)
{
    const char* const what = "a share of a vehicle type";
    std::vector<TypeShare> mix;
    reader.each(from, [&](const schema::Share* one) {
        mix.push_back({reader.index<VehicleTypeId>(one->type(), town.types.size(), what),
                       reader.within(one->share(), 0, 1, what)});
    });
    reader.require(mix.size() <= town.types.size(), what);
    return mix;
}

void readBusRoute(const schema::BusRoute& from, TownReader& reader, Town& town)
{
    const char* const what = "a bus route";
    TownBusRoute route{.name = reader.text(from.name()),
                       .type = reader.index<VehicleTypeId>(from.type(), town.types.size(), what),
                       .buses = reader.within(from.buses(), 0, 1e4, what)};
    reader.each(from.stops(),
                [&](const schema::Stop* call) { route.calls.push_back(reader.stop(*call, town.network)); });
    reader.each(from.calls(), [&](std::uint32_t place) {
        if (reader.require(town.serves(PlaceId(place)), what)) {
            route.calls.push_back(town.stopOf(PlaceId(place)));
            route.buses = static_cast<std::size_t>(town.settings.fleet.buses);
        }
    });
    reader.require(route.calls.size() >= 2, what);
    town.busRoutes.push_back(std::move(route));
}

void readRanks(const schema::Town& file, TownReader& reader, Town& town)
{
    reader.each(file.ranks(), [&](const schema::Stop* bay) {
        town.ranks.push_back({.bays = {reader.stop(*bay, town.network)}});
    });
    reader.each(file.named_ranks(), [&](const schema::Rank* from) {
        TownRank rank{.name = reader.text(from->name())};
        reader.each(from->bays(),
                    [&](const schema::Stop* bay) { rank.bays.push_back(reader.stop(*bay, town.network)); });
        reader.require(!rank.bays.empty(), "a rank");
        town.ranks.push_back(std::move(rank));
    });
}

std::vector<Gate> readGates(const flatbuffers::Vector<const schema::Gate*>* from, TownReader& reader,
                            const Town& town)
{
    const char* const what = "a way on or off the map";
    std::vector<Gate> gates;
    reader.each(from, [&](const schema::Gate* gate) {
        gates.push_back({reader.lanePoint(gate->edge(), gate->along_m(), town.network, what),
                         reader.within(gate->weight(), 1e-6, 1e6, what)});
    });
    return gates;
}

} // namespace

void readVehicles(const schema::Town& file, TownReader& reader, Town& town)
{
    const schema::FleetRules& fleet = *file.fleet();
    readTypes(file, reader, town);
    town.cars = reader.within(fleet.cars(), 0, 1e5, "the number of cars");
    town.patrolType = reader.index<VehicleTypeId>(fleet.patrol_type(), town.types.size(), "the patrol car");
    town.cabMix = readMix(fleet.cab_mix(), reader, town);
    town.carMix = readMix(fleet.car_mix(), reader, town);
    reader.each(file.bus_routes(),
                [&](const schema::BusRoute* route) { readBusRoute(*route, reader, town); });
    readRanks(file, reader, town);
    town.entrances = readGates(file.entrances(), reader, town);
    town.exits = readGates(file.exits(), reader, town);
}

} // namespace kerbside::runtime
