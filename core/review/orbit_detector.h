// Watches for a vehicle that goes round and round where the road does not.
#pragma once

#include "core/review/review_context.h"

namespace kerbside {

class OrbitDetector {
public:
    void watch(ReviewContext& context, const Track& track);

private:
    /// A run of turning one way.
    struct Curl {
        Snapshot start;
        double radians = 0;
        /// The turning, less what a wide circle would have done over the same ground, and its peak.
        double tightness = 0;
        double peak = 0;
        double lengthM = 0;
        /// How much of that length did not follow a lane.
        double strayM = 0;
        IncidentId incident;

        void add(ReviewContext& context, const Track& track, double turned);
    };

    std::optional<double> m_course;
    Curl m_left;
    Curl m_right;
};

} // namespace kerbside
