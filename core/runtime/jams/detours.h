// Sending a cab another way, when it is held at a junction or cannot get across to its lane.
#pragma once

#include "core/runtime/traffic/road_user.h"

namespace kerbside::runtime {

class Detours {
public:
    explicit Detours(const Town& town)
        : m_router(town.router()), m_route(m_router.roomyRoute()), m_bestRoute(m_router.roomyRoute())
    {
    }

    /// Sends a cab that is refused its passage through the best other one that is free now, and on to its
    /// goal from there. False where none is.
    /// With `mustAvoidQueue`, a way that only comes round to the same queue again does not count.
    bool take(TrafficState& traffic, VehicleId id, bool mustAvoidQueue);

    /// Gives a cab that is refused its passage the same route by other lanes, if those have room now.
    bool takeOtherLanes(TrafficState& traffic, VehicleId id);
    /// Routes a cab that has missed its change of lane on from the lane that it is in. False where that lane
    /// leads nowhere.
    bool keepLane(TrafficState& traffic, VehicleId id);

private:
    struct LaneSearch;

    void followLane(LaneSearch& search, const Course::Leg& leg, double seconds);
    void weighRouteOn(LaneSearch& search, double seconds);

    Router m_router;
    Route m_route;
    Route m_bestRoute;
};

} // namespace kerbside::runtime
