// Watches one vehicle against its lane: its place, height, heading, side and speed, and what it charges.
#pragma once

#include "core/review/review_context.h"

namespace kerbside {

inline constexpr Fault driftedFault{
    "off-lane", "m", "{vehicle} is up to {size:.1f} m from its lane on {road}, for {seconds}.",
    "It cannot steer the bend at that speed, or it aims at a waypoint too far ahead.",
    "Slow to each waypoint's speed before reaching it, and check the turn rate and the accept radius."};

class DrivingDetector {
public:
    void watch(ReviewContext& context, const Track& track);

private:
    /// An episode that must also last for a distance.
    struct Stint {
        Episode episode;
        double lengthM = 0;

        /// With no `size`, its size is its length.
        void see(ReviewContext& context, const Track& track, const Fault& fault, std::optional<double> size,
                 double holdS);
        void miss();
    };

    struct Steep {
        Snapshot from;
        double degrees = 0;
    };

    void watchLane(ReviewContext& context, const Track& track);
    bool hasJoinedItsRoad(const ReviewContext& context, const Track& track);
    void watchHeight(ReviewContext& context, const Track& track);
    void watchPitch(ReviewContext& context, const Track& track, double aboveM);
    void watchSpeed(ReviewContext& context, const Track& track);
    void watchHeading(ReviewContext& context, const Track& track);
    void watchSide(ReviewContext& context, const Track& track);

    Episode m_offLane;
    /// How far it must still follow its road before the road's height applies to it.
    double m_toJoinM = 0;
    Episode m_climb;
    Episode m_pitch;
    std::optional<Steep> m_steep;
    Episode m_fall;
    Episode m_speeding;
    Stint m_sideways;
    Stint m_backwards;
    Stint m_wrongWay;
    Stint m_wrongSide;
};

} // namespace kerbside
