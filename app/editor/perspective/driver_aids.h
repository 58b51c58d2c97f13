// What is drawn to show one vehicle's mind: its lane, its waypoint, its probe and its stop.
#pragma once

#include "app/editor/perspective/fleet_solids.h"

namespace kerbside::editor {

/// The lane that it believes it is on and, where it is not there, its track and an outline of where it
/// believes it is.
void addBelief(Solids& picture, const Eye& eye, const Bake& bake, const FleetFrame& frame,
               const PosedVehicle& vehicle);
/// A recording does not say which waypoint a vehicle aimed at, so there it is the first one beyond the accept
/// radius.
void addAim(Solids& picture, const Bake& bake, const FleetFrame& frame, const PosedVehicle& vehicle);
/// It turns red where it touches the road.
void addProbe(Solids& picture, const Landscape& landscape, const PosedVehicle& vehicle);
/// The bay at the kerb, the walk, and the door under a beacon.
void addRideStop(Solids& picture, const Landscape& landscape, const RideStop& stop);
/// The edges of its body, seen through whatever hides it.
void addOutline(Solids& picture, const Eye& eye, const Placement& body, const VehicleLook& look,
                Colour colour);

} // namespace kerbside::editor
