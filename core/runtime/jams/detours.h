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
    bool take(TrafficState& traffic, VehicleId id);

    /// Routes a cab that has missed its change of lane on from the lane that it is in. False where that lane
    /// leads nowhere.
    bool keepLane(TrafficState& traffic, VehicleId id);

private:
    Router m_router;
    Route m_route;
    Route m_bestRoute;
};

} // namespace kerbside::runtime
