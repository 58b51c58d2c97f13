#include "core/runtime/motion/swerve.h"

#include "core/runtime/motion/course.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

/// From 0 to 1 and back, with its slope.
PullIn::Offset progressOf(const Swerve& swerve, double atM)
{
    const bool returning = atM > swerve.overToM;
    const double t =
        std::clamp((returning ? swerve.toM() - atM : atM - swerve.fromM()) / swerve.rampM, 0.0, 1.0);
    return {t * t * (3 - 2 * t), (returning ? -6 : 6) * t * (1 - t) / swerve.rampM};
}

} // namespace

double briskRampM(double offsetM, const CabSettings& cab)
{
    // A little longer than the shortest that can be steered, so that the wheel has time to turn.
    return std::max(1.2 * std::sqrt(smoothstepBend * std::abs(offsetM) * steerableRadiusM(cab)),
                    cab.wheelbaseM);
}

Swerve Swerve::round(double atM, double reachM, double offsetM, const CabSettings& cab)
{
    const double besideM = reachM + cab.lengthM / 2;
    return {atM - besideM, atM + besideM, briskRampM(offsetM, cab), offsetM};
}

Swerve Swerve::movedBy(double distanceM) const
{
    return {overFromM + distanceM, overToM + distanceM, rampM, offsetM, blocked};
}

double roomToSwerveM(double side, const Waypoint& point, const DrivingSettings& settings)
{
    const bool towardsKerb = side * sideSign(settings.driveOn) > 0;
    return std::max((towardsKerb ? point.kerbM : point.widthM - point.kerbM) - settings.cab.widthM / 2, 0.0);
}

double clampSwerve(double offsetM, const Waypoint& point, const DrivingSettings& settings)
{
    return std::copysign(
        std::min({std::abs(offsetM), roomToSwerveM(offsetM, point, settings), settings.probe.swerveM}),
        offsetM);
}

PullIn::Offset swervedOffset(PullIn::Offset usual, std::span<const Swerve> swerves, double atM)
{
    // Of several on one side, the widest wins.
    PullIn::Offset left;
    PullIn::Offset right;
    PullIn::Offset most;
    for (const Swerve& swerve : swerves) {
        if (swerve.blocked || atM <= swerve.fromM() || atM >= swerve.toM()) {
            continue;
        }
        const PullIn::Offset progress = progressOf(swerve, atM);
        PullIn::Offset& side = swerve.offsetM > 0 ? left : right;
        if (std::abs(swerve.offsetM) * progress.metres > std::abs(side.metres)) {
            side = {swerve.offsetM * progress.metres, swerve.offsetM * progress.slope};
        }
        most = progress.metres > most.metres ? progress : most;
    }
    return {usual.metres * (1 - most.metres) + left.metres + right.metres,
            usual.slope * (1 - most.metres) - usual.metres * most.slope + left.slope + right.slope};
}

double swervingSpeedMps(std::span<const Swerve> swerves, double atM, const CabSettings& cab)
{
    double leastSquared = std::numeric_limits<double>::max();
    for (const Swerve& swerve : swerves) {
        if (!swerve.blocked && atM < swerve.toM()) {
            const double radiusM =
                swerve.rampM * swerve.rampM / (smoothstepBend * std::max(std::abs(swerve.offsetM), 0.01));
            const double toGoM = std::max(swerve.fromM() - atM, 0.0);
            leastSquared =
                std::min(leastSquared, cab.sidewaysMps2 * radiusM + 2 * plannedBrakingMps2(cab) * toGoM);
        }
    }
    return std::sqrt(leastSquared);
}

} // namespace kerbside
