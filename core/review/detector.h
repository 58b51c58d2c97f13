// Looks for some kinds of fault in a run, and reports them to `ReviewContext::incidents`.
#pragma once

#include "core/review/review_context.h"

#include <memory>

namespace kerbside {

class Detector {
public:
    virtual ~Detector() = default;

    /// For every sample, once its vehicle's track has been advanced to it.
    virtual void watch(ReviewContext& /*context*/, const Track& /*track*/) {}
    /// About ten times a second, once every sample of the moment `t` is in.
    virtual void lookAtFleet(ReviewContext& /*context*/, double /*t*/) {}
    /// The same, about once a second.
    virtual void surveyFleet(ReviewContext& /*context*/, double /*t*/) {}
};

/// Gives each vehicle a `OneVehicle` of its own, which needs only a `watch`.
template <class OneVehicle>
class ForEachVehicle : public Detector {
public:
    void watch(ReviewContext& context, const Track& track) override
    {
        if (m_vehicles.size() < context.tracks.size()) {
            m_vehicles.resize(context.tracks.size());
        }
        m_vehicles[track.now.vehicle.index()].watch(context, track);
    }

private:
    std::vector<OneVehicle> m_vehicles;
};

} // namespace kerbside
