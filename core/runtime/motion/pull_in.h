// A vehicle's deliberate sideways offset as it leaves one kerb, changes lane and pulls in to the next kerb.
#pragma once

#include "core/runtime/base/archive.h"
#include "core/runtime/base/driving_settings.h"

namespace kerbside {

/// A smoothstep of height h over length l has a greatest curvature of this times h over l squared.
constexpr double smoothstepBend = 6;

/// Distances are on the odometer of the vehicle's Course. Offsets are left positive.
class PullIn {
public:
    struct Offset {
        double metres = 0;
        /// Its change for each metre driven.
        double slope = 0;
    };

    /// `roomM` is how much lane there is before the stop, and `nowM` is where the vehicle already is.
    void aimAt(double stopM, double offsetM, double roomM, double nowM, const CabSettings& cab);
    /// `roomM` is how much lane there is ahead.
    void leave(double nowM, double roomM, const CabSettings& cab);

    /// For a vehicle that has taken another lane as its own, and is `offsetM` from it. The offset dies away.
    void changeLane(double nowM, double offsetM, double lengthM);
    /// For backing up from `nowM`: the offset there dies away behind it, and any other ramp is forgotten.
    void retrace(double nowM, const CabSettings& cab);

    Offset at(double odometerM) const
    {
        return odometerM >= m_out.toM && odometerM < m_in.fromM ? Offset() : onRamps(odometerM);
    }

    bool isStillToMove(double odometerM) const { return odometerM < m_out.toM || m_in.offsetM != 0; }
    /// The speed at which the sideways moves can be braked for and steered.
    double safeSpeedAt(double odometerM, const CabSettings& cab) const;

    void persist(Archive& archive) { archive(m_out, m_in); }

private:
    /// An eased change between two odometer readings.
    struct Ramp {
        double fromM = 0;
        double toM = 0;
        double offsetM = 0;

        /// From 0 to 1, with its slope.
        Offset progress(double odometerM) const;
        void persist(Archive& archive) { archive(fromM, toM, offsetM); }
    };

    static const Ramp never;

    Offset onRamps(double odometerM) const;

    Ramp m_out;
    Ramp m_in = never;
};

} // namespace kerbside
