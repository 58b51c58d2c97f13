// Watches one vehicle against its lane: its place, height, heading, side and speed, and what it charges.
#pragma once

#include "core/review/inquiry.h"

namespace kerbside {

class DrivingWatch {
public:
    void watch(Inquiry& inquiry, const Track& track);

private:
    /// A spell that must also last for a distance.
    struct Stint {
        Spell spell;
        double lengthM = 0;

        /// With no `size`, its size is its length.
        void see(Inquiry& inquiry, const Track& track, Fault fault, std::optional<double> size, double holdS);
        void miss();
    };

    struct Steep {
        Mark from;
        double degrees = 0;
    };

    void watchLane(Inquiry& inquiry, const Track& track);
    bool hasJoinedItsRoad(const Inquiry& inquiry, const Track& track);
    void watchHeight(Inquiry& inquiry, const Track& track);
    void watchPitch(Inquiry& inquiry, const Track& track, double aboveM);
    void watchSpeed(Inquiry& inquiry, const Track& track);
    void watchHeading(Inquiry& inquiry, const Track& track);
    void watchSide(Inquiry& inquiry, const Track& track);

    Spell m_offLane;
    /// How far it must still follow its road before the road's height applies to it.
    double m_toJoinM = 0;
    Spell m_climb;
    Spell m_pitch;
    std::optional<Steep> m_steep;
    Spell m_fall;
    Spell m_speeding;
    Stint m_sideways;
    Stint m_backwards;
    Stint m_wrongWay;
    Stint m_wrongSide;
};

} // namespace kerbside
