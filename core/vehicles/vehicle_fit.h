// Which roads, turns and stops each vehicle type fits.
#pragma once

#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/project/vehicle_types.h"
#include "core/runtime/network/stop.h"

namespace kerbside {

struct VehicleFit {
    VehicleType type;
    /// It is no larger than the cab and steers as tightly. The two tables are then empty.
    bool fitsEverywhere = true;
    Table<EdgeId, bool> edges;
    /// A turn is fitted only where the edges on either side are too.
    Table<TurnId, bool> turns;

    bool fits(EdgeId edge) const { return fitsEverywhere || edges[edge]; }
    bool fits(TurnId turn) const { return fitsEverywhere || turns[turn]; }
    bool fits(const Graph& graph, const Stop& stop, const CabSettings& cab) const
    {
        return fitsEverywhere ||
               (fits(stop.lanePoint.edge) && hasKerbFor(graph, stop, type.size.lengthM - cab.lengthM));
    }
};

using VehicleFits = Table<VehicleTypeId, VehicleFit>;

VehicleFits fitVehicles(const Level& level, const Graph& graph, const Settings& settings);

/// None where there is no such type.
VehicleTypeId fitNamed(const VehicleFits& fits, std::string_view name);

/// A clause such as "the turn from High Street into Mill Lane is too tight", for a turn that is not fitted.
std::string whyUnfit(const Level& level, const Graph& graph, const VehicleFit& fit, TurnId id);

/// The turns of the largest set of served roads that the type can drive round and round.
Table<TurnId, bool> roamingTurns(const Graph& graph, const VehicleFit& fit);

} // namespace kerbside
