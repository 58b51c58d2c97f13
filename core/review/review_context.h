// What every detector of a review works from, and where it reports.
#pragma once

#include "core/project/vehicle_types.h"
#include "core/review/congestion.h"
#include "core/review/evidence.h"
#include "core/review/incident_list.h"
#include "core/review/signal_log.h"

namespace kerbside {

/// The little of a track that a look at the fleet reads of every vehicle. A large fleet's tracks do not fit
/// in the processor's cache.
struct Whereabouts {
    Vec2 pos;
    double t = 0;
    /// From its last sample but one.
    double sinceS = 0;

    /// False once its samples have stopped coming.
    bool isPresentAt(double now) const { return now - t <= std::max(2.0, 2.5 * sinceS); }
};

struct ReviewContext {
    const Bake& bake;
    const Graph& graph;
    const ReviewSettings& limits;
    Evidence evidence;
    Tracks tracks;
    Table<VehicleId, Whereabouts> whereabouts;
    /// The vehicles whose samples are still coming, from west to east as of the last look at the fleet.
    std::vector<VehicleId> present;
    IncidentList incidents;
    SignalLog signalLog{graph};
    Congestion congestion;
    VehicleTypes types = vehicleTypes(bake.settings);
    /// Of the vehicles seen so far.
    double longestM = bake.settings.cab.lengthM;

    const CabSettings& sizeOf(const Track& track) const
    {
        return types[types.contains(track.now.type) ? track.now.type : cabType].size;
    }

    /// Those of `present` that are within a distance east or west of a track, during a look at the fleet.
    std::span<const VehicleId> abreastOf(const Track& track, double reachM) const;

    bool isShunting(const Track& track) const
    {
        return track.reading.turn && graph.turns[track.reading.turn].kind == TurnKind::ThreePoint;
    }

    /// On or beside its road, so that the lane's height and direction say something about it.
    static bool isByItsRoad(const Track& track) { return track.reading.errorM <= track.reading.widthM + 1; }

    /// The lane error, less any part that a road with several lanes each way accounts for. That is for a
    /// graph that has only such a road's kerb-side lane, where a track may be in one of the others.
    double strayM(const Track& track) const;
    /// How far the vehicle is from its lane towards the kerb.
    double kerbwardsM(const Track& track) const
    {
        return track.reading.leftM * sideSign(bake.settings.rules.driveOn);
    }
};

} // namespace kerbside
