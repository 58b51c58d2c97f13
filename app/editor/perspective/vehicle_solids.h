// Vehicles as simple bodies, from outside and from the back seat.
#pragma once

#include "app/editor/perspective/solids.h"
#include "app/editor/runs/fleet_frame.h"
#include "core/runtime/base/driving_settings.h"

namespace kerbside::editor {

struct VehicleLook {
    /// Its origin is the body's middle, at road level.
    Placement body;
    CabSettings size;
    VehicleRole role = VehicleRole::Cab;
    Colour colour;
    /// The front wheels' angle, left positive, and how far the wheels have rolled forwards.
    double steering = 0;
    double rolledM = 0;
    /// An indicator is in it only for the moments when it is lit.
    Lamps lamps;

    double heightM() const;
    /// Where a passenger's eyes are, on the body's own axes.
    Vec3 backSeat() const;
};

/// From far away it has no wheels or lamps.
void addVehicle(Solids& picture, const VehicleLook& vehicle, bool isNear);
/// What its passenger sees of it.
void addInterior(Solids& picture, const VehicleLook& vehicle, Side driveOn);

} // namespace kerbside::editor
