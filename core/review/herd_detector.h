// Watches for most of a fleet making for one place.
#pragma once

#include "core/review/detector.h"

namespace kerbside {

class HerdDetector : public Detector {
public:
    void surveyFleet(ReviewContext& context, double t) override;

private:
    /// Where a vehicle that has left the roads is heading.
    struct Bearing {
        std::optional<double> offLaneAt;
        Pose line;
    };

    std::vector<VehicleId> headingForOnePlace(const ReviewContext& context, std::size_t least, double t);
    std::vector<VehicleId> gathered(const ReviewContext& context, std::size_t least);

    Episode m_episode;
    std::vector<Bearing> m_bearings;
    /// A fleet that starts in a depot is given longer to leave it.
    bool m_hasSpread = false;
    /// The share of all lane that lies near a place, kept while the fleet stays there.
    std::optional<Vec2> m_measuredAt;
    double m_laneShare = 0;
};

} // namespace kerbside
