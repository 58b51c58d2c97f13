// What each vehicle of a fleet is for, and what it is doing about it.
#pragma once

#include "core/runtime/network/saved_values.h"

#include <optional>

namespace kerbside::runtime {

struct Job {
    /// False in the slot of a vehicle that was removed, or of a car that is off the map.
    bool isPresent = true;
    VehicleRole role = VehicleRole::Cab;
    /// From 1 within its role, and never used again: "cab-1".
    std::uint32_t number = 0;
    RideState state = RideState::Idle;
    RideId ride;
    VehicleTypeId type = cabType;
    /// A bus's route, and the call on it that the bus is making or heading for.
    std::uint32_t route = 0;
    std::uint32_t call = 0;
    /// A cab behind another in a rank cannot be hired, since it could not pull out.
    bool isQueuing = false;
    /// When its passengers will have got in or out.
    double doorsCloseAt = 0;
    /// When it could last be sent somewhere.
    double freeAt = 0;
    /// Held until a sample has carried it.
    std::optional<Payment> payment;

    bool is(VehicleRole wanted) const { return isPresent && role == wanted; }
    bool isForHire() const { return is(VehicleRole::Cab) && state == RideState::Idle; }
    void persist(Archive& archive)
    {
        archive(isPresent, role, number, state, ride, type, route, call, isQueuing, doorsCloseAt, freeAt,
                payment);
    }
};

using Jobs = Table<VehicleId, Job>;

} // namespace kerbside::runtime
