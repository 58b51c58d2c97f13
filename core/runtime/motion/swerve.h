// A move to one side of the lane and back, to get round something.
#pragma once

#include "core/runtime/motion/pull_in.h"
#include "core/runtime/network/lane.h"

#include <span>

namespace kerbside {

/// The least daylight that a driver wants between the cab's side and what it is passing.
constexpr double passingClearanceM = 0.25;

struct Swerve {
    /// It is fully over between these two distances, and takes `rampM` to get there and to come back.
    double overFromM = 0;
    double overToM = 0;
    double rampM = 0;
    /// Left positive.
    double offsetM = 0;
    /// No swerve that the road allows would clear it, so the cab stops short.
    bool blocked = false;

    /// Round something that reaches `reachM` either way from a distance along the lane.
    static Swerve round(double atM, double reachM, double offsetM, const CabSettings& cab);

    double fromM() const { return overFromM - rampM; }
    double toM() const { return overToM + rampM; }
    Swerve movedBy(double distanceM) const;
    void persist(Archive& archive) { archive(overFromM, overToM, rampM, offsetM, blocked); }
};

/// The least road in which a slow vehicle moves this far sideways.
double briskRampM(double offsetM, const CabSettings& cab);

/// How far a body can move from the line before its side reaches the road's edge. `side` is positive for
/// left.
double roomToSwerveM(double side, const Waypoint& point, const DrivingSettings& settings);

/// Holds an offset to the longest swerve allowed, and to the road's width.
double clampSwerve(double offsetM, const Waypoint& point, const DrivingSettings& settings);

/// A pull-in's offset, with swerves taking over from it.
PullIn::Offset swervedOffset(PullIn::Offset usual, std::span<const Swerve> swerves, double atM);

/// The speed at which the swerves can be braked for and steered.
double swervingSpeedMps(std::span<const Swerve> swerves, double atM, const CabSettings& cab);

} // namespace kerbside
