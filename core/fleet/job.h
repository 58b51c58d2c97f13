// What each vehicle of a fleet is for, and what it is doing about it.
#pragma once

#include "core/run/run.h"

#include <optional>

namespace kerbside {

struct Job {
    VehicleRole role = VehicleRole::Cab;
    RideState state = RideState::Idle;
    RideId ride;
    /// When its passengers will have got in or out.
    double doorsCloseAt = 0;
    /// Held until a sample has carried it.
    std::optional<Payment> payment;

    bool isForHire() const { return role == VehicleRole::Cab && state == RideState::Idle; }
};

using Jobs = Table<VehicleId, Job>;

} // namespace kerbside
