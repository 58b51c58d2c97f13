// Stands the vehicles of a moment on their roads, and lights the signals.
#pragma once

#include "app/editor/perspective/eye.h"
#include "app/editor/perspective/landscape.h"
#include "app/editor/perspective/vehicle_solids.h"
#include "core/review/lane_gauge.h"

namespace kerbside::editor {

/// A vehicle as it is drawn, with its sample and what that says of its lane.
struct PosedVehicle {
    Sample sample;
    LaneReading reading;
    VehicleLook look;
};

/// It remembers how far each wheel has rolled from one frame to the next.
class FleetSolids {
public:
    /// `landscape` may be null, and then roads have no bank.
    PosedVehicle pose(const TownPtr& town, const Landscape* landscape, const FleetFrame& frame,
                      const Sample& sample);

    /// Every vehicle in view but `except`.
    void addVehicles(Solids& picture, const Eye& eye, const TownPtr& town, const Landscape* landscape,
                     const FleetFrame& frame, VehicleId except);

private:
    struct Wheels {
        Vec2 at;
        double rolledM = 0;
    };

    /// The town that the gauge reads.
    TownPtr m_town;
    std::optional<LaneGauge> m_gauge;
    std::map<VehicleId, Wheels> m_wheels;
};

/// A dark patch on the road under a vehicle, which shows when it has left the ground.
void addShadow(Solids& picture, const PosedVehicle& vehicle);
/// Their lamps are dark where the run has not recorded them.
void addSignals(Solids& picture, const Eye& eye, const Landscape& landscape, const SignalLights& lights);

} // namespace kerbside::editor
