// All that a fleet needs of a bake. The editor and the game both load it from the same bytes.
#pragma once

#include "core/runtime/base/driving_settings.h"
#include "core/runtime/base/fare_rules.h"
#include "core/runtime/base/frame.h"
#include "core/runtime/motion/swerve.h"
#include "core/runtime/network/conflict_map.h"
#include "core/runtime/routing/router.h"
#include "core/runtime/town/town_vehicles.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kerbside::runtime {

/// The newest version of the file that this runtime reads, and the one that Kerbside writes.
constexpr std::uint32_t townVersion = 3;

struct TownRoad {
    std::string id;
    std::string name;
    /// The first road of the same name.
    RoadId street;
};

struct TownPlace {
    std::string id;
    std::string address;
    std::string name;
    Vec3 door;
    bool landmark = false;
    /// Absent for an unserved door.
    std::optional<Stop> stop;
    /// How often rides start or end here, against other places of its kind.
    double demand = 1;
};

struct TownDestination {
    std::string name;
    PlaceId place;
};

/// It never changes, and every index in it has been checked.
struct Town {
    Town() = default;
    /// Its beacons point into it.
    Town(const Town&) = delete;
    Town& operator=(const Town&) = delete;

    /// Of its bytes. A saved fleet is restored only into a town with the same.
    std::uint64_t checksum = 0;
    std::string graphHash;
    std::string credit;
    /// The level's.
    Frame frame = Frame::Metres;

    DrivingSettings settings;
    Table<VehicleTypeId, TownVehicleType> types;
    VehicleTypeId patrolType = cabType;
    std::vector<TypeShare> cabMix;
    std::vector<TypeShare> carMix;
    /// How much other traffic there is.
    std::size_t cars = 0;
    /// Of the types that may drive anywhere.
    double longestM = 0;
    double widestM = 0;
    double traceEveryS = 0;
    /// Never null.
    std::shared_ptr<const FareRules> fares;
    /// The symbol alone.
    std::string currency;
    Money wallet = 0;

    Table<RoadId, TownRoad> roads;
    LaneNetwork network;
    Routing routing;
    std::shared_ptr<const Beacons> beacons;
    ConflictMap conflicts;
    /// For each edge with several lanes, its longest length in which a vehicle may change lane.
    Table<EdgeId, float> changeRoomM;
    /// Round the level's own obstacles, by distances along the lane.
    Table<LaneId, std::vector<Swerve>> swerves;
    bool hasSwerves = false;
    /// How much a cab looking for work likes each turn.
    Table<TurnId, double> turnAppeal;
    /// No yard, cul-de-sac, single track or access-only road.
    Table<EdgeId, bool> throughRoads;

    Table<PlaceId, TownPlace> places;
    /// Each of these places has a stop.
    std::vector<TownDestination> destinations;
    std::vector<TownBusRoute> busRoutes;
    std::vector<TownRank> ranks;
    std::vector<Gate> entrances;
    std::vector<Gate> exits;
    std::vector<LanePoint> starts;

    bool serves(PlaceId place) const { return places.contains(place) && places[place].stop; }
    const Stop& stopOf(PlaceId served) const { return *places[served].stop; }

    bool fits(VehicleTypeId type, const Stop& stop) const
    {
        return types[type].goesEverywhere() ||
               (types[type].drives(stop.lanePoint.edge) &&
                hasKerbFor(network, stop, types[type].settings.cab.lengthM - settings.cab.lengthM));
    }

    Router router() const
    {
        Router router(network, routing);
        router.useBeacons(beacons);
        return router;
    }
};

/// Gives null, with a sentence in `refusal`, for bytes that are damaged, are no town or are of a newer
/// version.
std::shared_ptr<const Town> loadTown(std::span<const std::uint8_t> bytes, std::string& refusal);

} // namespace kerbside::runtime
