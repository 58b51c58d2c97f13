// Watches for vehicles whose bodies pass through each other.
#pragma once

#include "core/review/detector.h"

#include <map>
#include <utility>

namespace kerbside {

class OverlapDetector : public Detector {
public:
    void lookAtFleet(ReviewContext& context, double t) override;

private:
    struct Contact {
        Episode episode;
        /// The moment at which the two were last found to overlap, and the look that found it.
        double seenT = 0;
        double lookT = 0;
    };

    void compare(ReviewContext& context, const Track& one, const Track& other, double lookT);

    std::map<std::pair<VehicleId, VehicleId>, Contact> m_contacts;
};

} // namespace kerbside
