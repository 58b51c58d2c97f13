// The careful drivers' traffic: who must slow, who must wait, and who may go.
#pragma once

#include "core/bake.h"
#include "core/routing/router.h"
#include "core/traffic/road_user.h"

#include <memory>

namespace kerbside {

class Traffic {
public:
    Traffic(const Bake& bake, std::shared_ptr<const ConflictMap> map, Cabs& cabs);

    /// Sets every cab's `trafficMps`, and grants passages, from where they all are now.
    void sense();
    /// Sets every cab's `holdM`. Any of them may have been sent somewhere since `sense`.
    void hold();

    /// Its way is fixed up to here, since others count on it.
    double committedToM(VehicleId id) const;
    bool needsLongerCourse(VehicleId id) const;
    bool keepsAnotherWaiting(VehicleId id) const;

private:
    void findPassage(const Cab& cab, RoadUser& user) const;
    /// Catches up with any change in its plans, and forgets those that it need no longer wait for.
    void reconsider(const Cab& cab, RoadUser& user) const;
    /// Lists the cab on the lanes that it will soon drive.
    void lookAhead(VehicleId id, const Cab& cab, RoadUser& user);
    void askWhenNear(VehicleId id, const Cab& cab, RoadUser& user);
    void clearJams();
    void prefetchAfter(VehicleId id) const;

    std::shared_ptr<const ConflictMap> m_map;
    TrafficState m_state;
    Router m_router;
    double m_checksJamsAt = 0;
};

} // namespace kerbside
