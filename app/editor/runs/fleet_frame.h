// The vehicles of any run at one moment, as the map draws them.
#pragma once

#include "core/booking/booking.h"
#include "core/review/signal_lights.h"

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace kerbside::editor {

struct Roster {
    Table<VehicleId, std::string> names;
    Table<VehicleId, VehicleRole> roles;
};

struct Lamps {
    bool braking = false;
    std::optional<Side> indicator;
};

/// Where a cab is to fetch or set down its passenger.
struct RideStop {
    Stop stop;
    /// From the door to the kerb.
    std::vector<Vec3> walk;
};

/// Absent for a place with no stop.
std::optional<RideStop> rideStopAt(const Bake& bake, PlaceId place);
/// The end of a ride that a cab in this state is at, or is making for.
PlaceId nextStopOf(const Ride& ride, RideState state);
/// A vehicle's brake lights are on between two samples while it slows, and while it stands in traffic.
bool brakes(const Sample& before, const Sample& after);

/// The fleet at one moment. Empty before there is a run.
struct FleetFrame {
    double t = 0;
    /// By rising id. Those that are not there are left out, so look one up with `find`.
    Table<VehicleId, Sample> cabs;
    /// The line ahead of one cab, the waypoint that it aims at, and the speed that its lane allows.
    VehicleId watched;
    std::vector<Vec3> pathAhead;
    Vec3 aim;
    double limitMps = 0;
    BookingScreen booking;
    /// Each ends at its vehicle. There may be none.
    std::map<VehicleId, std::vector<Vec3>> trails;
    /// Empty where the run has not recorded its lights.
    SignalLights lights;
    /// Where it is null, all are cabs.
    std::shared_ptr<const Roster> roster;
    /// One for each of `cabs`, or none at all.
    std::vector<Lamps> lamps;
    /// Of the vehicle that is being watched: where it has been in the last few seconds, and its job's next
    /// stop.
    std::vector<Vec3> track;
    std::optional<RideStop> rideStop;

    /// Null where the vehicle is not there.
    const Sample* find(VehicleId id) const
    {
        const auto found = std::ranges::lower_bound(cabs, id, {}, &Sample::vehicle);
        return found != cabs.end() && found->vehicle == id ? &*found : nullptr;
    }

    VehicleRole roleOf(VehicleId id) const
    {
        return roster && roster->roles.contains(id) ? roster->roles[id] : VehicleRole::Cab;
    }

    std::string nameOf(VehicleId id) const
    {
        return roster && roster->names.contains(id) ? roster->names[id] : cabName(id);
    }
};

} // namespace kerbside::editor
