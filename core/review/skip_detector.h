// Watches for a vehicle that gets further along the roads than it has driven.
#pragma once

#include "core/review/review_context.h"

namespace kerbside {

class SkipDetector {
public:
    void watch(ReviewContext& context, const Track& track);

private:
    /// The last moment at which the vehicle's place on the graph could be trusted.
    struct Anchor {
        Snapshot snapshot;
        LanePoint spot;
        double drivenM = 0;
    };

    double skippedM(const ReviewContext& context, const Track& track) const;
    void report(ReviewContext& context, const Fault& fault, const Snapshot& start, double t, double lengthM);

    std::optional<Anchor> m_anchor;
    bool m_leftTheRoad = false;
    IncidentId m_incident;
};

} // namespace kerbside
