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
