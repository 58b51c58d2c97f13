// One cab: its body, where it means to go, and its job.
#pragma once

#include "core/fleet/body.h"
#include "core/fleet/course.h"
#include "core/fleet/pull_in.h"
#include "core/fleet/run.h"

#include <optional>

namespace kerbside {

struct Cab {
    Body body;
    Course course;
    PullIn pullIn;
    /// The reading at which it is to stop, while it has a stop to make.
    std::optional<double> stopAtM;
    /// The most that the traffic ahead allows.
    double trafficMps = 0;
    /// How long it has stood still.
    double stillS = 0;

    RideState state = RideState::Idle;
    RideId ride;
    /// When its passenger will have got in or out.
    double doorsCloseAt = 0;
    /// Held until a sample has carried it.
    std::optional<Payment> payment;

    bool isAtStop() const
    {
        return stopAtM && *stopAtM - course.readingM() <= arrivedM && body.speedMps == 0;
    }
};

using Cabs = Table<VehicleId, Cab>;

} // namespace kerbside
