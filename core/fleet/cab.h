// One carefully driven vehicle: its body, and where it means to go.
#pragma once

#include "core/fleet/body.h"
#include "core/fleet/course.h"
#include "core/fleet/drivers.h"
#include "core/fleet/pull_in.h"

#include <limits>
#include <optional>

namespace kerbside {

struct Cab {
    Body body;
    Course course;
    PullIn pullIn;
    Controls controls;
    /// Where it was last sent, and the reading at which that edge starts.
    std::optional<Goal> goal;
    double goalEdgeAtM = 0;
    /// The reading at which it is to stop, while it has a stop to make.
    std::optional<double> stopAtM;
    /// The most that the traffic ahead allows.
    double trafficMps = std::numeric_limits<double>::max();
    /// How long it has stood still.
    double stillS = 0;

    bool isAtStop() const
    {
        return stopAtM && *stopAtM - course.readingM() <= arrivedM && body.speedMps == 0;
    }

    /// The route must start on the last edge of the course.
    void follow(const Route& route, std::optional<double> nudgeM, const Settings& settings);
    void giveUpGoal(const CabSettings& settings);
};

using Cabs = Table<VehicleId, Cab>;

} // namespace kerbside
