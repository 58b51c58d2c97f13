// A town's vehicle types, and the routes, ranks and gates that its vehicles use.
#pragma once

#include "core/runtime/base/driving_settings.h"
#include "core/runtime/network/stop.h"

#include <string>

namespace kerbside::runtime {

struct TownVehicleType {
    std::string name;
    /// The town's, with this type's size and limits as `cab`.
    DrivingSettings settings;
    double topSpeedMps = 0;
    /// Its `fullLock`.
    double lock = 0;
    /// 1 for each move that it may not make, indexed as `Moves::all` is, and for each edge that it may drive.
    /// Both are empty for a type that goes wherever a cab does.
    std::vector<std::uint8_t> barredMoves;
    Table<EdgeId, std::uint8_t> edges;

    bool goesEverywhere() const { return edges.empty(); }
    bool drives(EdgeId edge) const { return goesEverywhere() || edges[edge] != 0; }
    /// `move` must be one of `moves.all`, and not a copy.
    bool makes(const Moves& moves, const Move& move) const
    {
        return goesEverywhere() || barredMoves[static_cast<std::size_t>(&move - moves.all.data())] == 0;
    }
};

/// The part of a fleet that is of one type, from 0 to 1. The cab's type takes what is left over.
struct TypeShare {
    VehicleTypeId type;
    double share = 0;
};

struct TownBusRoute {
    std::string name;
    VehicleTypeId type = cabType;
    std::size_t buses = 0;
    /// Two or more, driven round and round.
    std::vector<Stop> calls;
};

struct TownRank {
    std::string name;
    /// One or more along one kerb, from the head of the queue back.
    std::vector<Stop> bays;
};

/// Where other traffic comes on to the map, or leaves it.
struct Gate {
    LanePoint point;
    /// How busy it is, against the other gates.
    double weight = 0;
};

} // namespace kerbside::runtime
