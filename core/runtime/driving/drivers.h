// Whoever drives a fleet's vehicles. Rides and duties say where to go; drivers get there in their own way.
#pragma once

#include "core/runtime/base/run.h"
#include "core/runtime/network/stop.h"
#include "core/runtime/routing/router.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kerbside {

/// Somewhere to drive to. With `nudgeM` the vehicle parks there, that far towards the driving side's kerb or,
/// where it is negative, towards the far one.
struct Goal {
    LanePoint point;
    std::optional<double> nudgeM;

    static Goal parkingAt(const Stop& stop) { return {stop.lanePoint, stop.signedNudgeM()}; }
};

/// Where a vehicle begins: the spot it is told that it is on, and where it really is.
struct Start {
    LanePoint spot;
    Pose pose;
    double speedMps = 0;
    /// Only the careful drivers read it.
    VehicleTypeId type = cabType;
};

/// At rest on the lane, facing along it.
Start cleanStart(const LaneNetwork& network, LanePoint spot);

/// The first spot from which a vehicle's way can still be changed.
struct Opening {
    LanePoint from;
    StateId history;
    /// How long it will take to get there.
    double afterS = 0;
};

/// What a driver has in mind, for showing.
struct Outlook {
    /// From the vehicle to its stop, or to the end of what it has planned.
    std::vector<Vec3> path;
    /// To the stop on clear roads, or zero with no stop to make.
    double secondsToStop = 0;
    /// The waypoint ahead, and the speed that the lane allows here.
    Vec3 aim;
    double limitMps = 0;
};

/// A tick is `sense`, any route decisions, `steer`, then `move`. A vehicle whose route runs out with no stop
/// to make drives on by turns of its own choosing.
class Drivers {
public:
    virtual ~Drivers() = default;

    virtual void sense() = 0;
    virtual void steer() = 0;
    virtual void move() = 0;

    /// For a parked vehicle it is the stop itself, with no history.
    virtual Opening opening(VehicleId vehicle) const = 0;
    /// `route` must start at the vehicle's opening. With `nudgeM` it parks at the route's end, that far
    /// towards the kerb.
    virtual void send(VehicleId vehicle, const Route& route, std::optional<double> nudgeM) = 0;
    /// Gives up the stop that it is making, or heading for.
    virtual void release(VehicleId vehicle) = 0;
    virtual bool isParked(VehicleId vehicle) const = 0;
    /// It is parked, and another has been kept waiting because it cannot get past.
    virtual bool isInTheWay(VehicleId /*vehicle*/) const { return false; }
    /// It has not yet reached the last edge of the route that it was sent on.
    virtual bool isUnderWay(VehicleId vehicle) const = 0;

    /// Without time, ride state or payment, which a driver knows nothing of.
    virtual Sample sample(VehicleId vehicle) const = 0;
    virtual Outlook outlook(VehicleId vehicle) const = 0;

    /// It has an opening. One that must first back out of somewhere has not.
    virtual bool canBeSent(VehicleId /*vehicle*/) const { return true; }
};

} // namespace kerbside
