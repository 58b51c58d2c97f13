// What a fleet leaves behind, simulated or recorded: samples of its vehicles, and its rides.
#pragma once

#include "core/runtime/base/id.h"
#include "core/runtime/base/price.h"
#include "core/runtime/base/travel.h"
#include "core/runtime/base/vec.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kerbside {

/// Numbered as games and traces number them.
enum class RideState : std::uint8_t { Idle, ToPickup, Waiting, Riding, Arrived };

constexpr std::string_view rideStateName(RideState state)
{
    constexpr std::array<std::string_view, 5> names{"idle", "to-pickup", "waiting", "riding", "arrived"};
    return names.at(static_cast<std::size_t>(state));
}

/// A car is other traffic, which is not the firm's.
enum class VehicleRole : std::uint8_t { Cab, Bus, Patrol, Car };

constexpr std::string_view roleName(VehicleRole role)
{
    constexpr std::array<std::string_view, 4> names{"cab", "bus", "patrol", "car"};
    return names.at(static_cast<std::size_t>(role));
}

/// "cab-1" for the first.
inline std::string cabName(VehicleId vehicle)
{
    return "cab-" + std::to_string(vehicle.index() + 1);
}

struct Payment {
    Money quote = 0;
    Money charge = 0;
};

/// One vehicle at one moment.
struct Sample {
    double t = 0;
    VehicleId vehicle;
    /// The body's centre, at road level.
    Vec3 pos;
    double heading = 0;
    /// Negative in reverse.
    double speedMps = 0;
    /// The front wheels' angle, left positive.
    double steering = 0;
    /// The edge it believes it is on or, in a turn, is entering.
    EdgeId edge;
    /// The turn it believes it is in, where it is in one and says which.
    TurnId turn;
    RideState state = RideState::Idle;
    /// Its deliberate sideways offset from the lane, left positive.
    double offsetM = 0;
    /// On the first sample after a ride ends.
    std::optional<Payment> payment;
    /// The lane of `edge` that it believes it is in, counted from 0 at the kerb. Absent where it does not
    /// say.
    std::optional<std::uint8_t> lane;
    VehicleTypeId type = cabType;
};

struct Ride {
    PlaceId from;
    PlaceId to;
    /// The routed stop-to-stop journey that was quoted.
    Travel travel;
    Money quote = 0;
    double requestedAt = 0;
    /// Each is absent until it happens.
    VehicleId vehicle;
    std::optional<double> pickedUpAt;
    std::optional<double> completedAt;
    std::optional<Money> charge;
    /// The cab stands at the kerb until this passenger, a player, chooses to get in.
    bool awaitsBoarding = false;
    bool cancelled = false;
    /// At the pickup.
    std::optional<double> cabArrivedAt;
    /// It was cancelled because the passenger would wait no longer.
    bool gaveUp = false;
    /// How the quote was made up. A log or a run file does not say.
    Price price;

    /// From the request until the cab arrived or, where that moment was not recorded, until the pickup.
    std::optional<double> waitS() const
    {
        if (cabArrivedAt) {
            return *cabArrivedAt - requestedAt;
        }
        return pickedUpAt && *pickedUpAt > requestedAt ? std::optional(*pickedUpAt - requestedAt)
                                                       : std::nullopt;
    }
};

} // namespace kerbside
