// Watches for a vehicle that gets further along the roads than it has driven.
#pragma once

#include "core/review/inquiry.h"

namespace kerbside {

class SkipWatch {
public:
    void watch(Inquiry& inquiry, const Track& track);

private:
    /// The last moment at which the vehicle's place on the graph could be trusted.
    struct Anchor {
        Mark mark;
        LanePoint spot;
        double drivenM = 0;
    };

    double skippedM(const Inquiry& inquiry, const Track& track) const;
    void report(Inquiry& inquiry, Fault fault, const Mark& start, double t, double lengthM);

    std::optional<Anchor> m_anchor;
    bool m_leftTheRoad = false;
    IncidentId m_incident;
};

} // namespace kerbside
