// Measures congestion, from one look at the fleet each second.
#pragma once

#include "core/review/detector.h"

namespace kerbside {

class CongestionMeter : public Detector {
public:
    void surveyFleet(ReviewContext& context, double t) override;

private:
    /// The lane of an edge that each vehicle was last seen in, and its figures.
    std::vector<LaneId> m_lanes;
    std::vector<LaneCongestion*> m_figures;
    /// The lanes whose recent figures are not yet forgotten.
    std::vector<LaneCongestion*> m_busy;
    std::optional<double> m_lastT;
};

} // namespace kerbside
