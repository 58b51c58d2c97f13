#include "core/runtime/motion/body.h"

#include "core/runtime/base/angles.h"
#include "core/runtime/base/arc.h"
#include "core/runtime/base/small_angles.h"

#include <algorithm>

namespace kerbside {

double fullLock(const CabSettings& cab)
{
    const double axleRadiusM =
        std::sqrt(cab.turningRadiusM * cab.turningRadiusM - cab.wheelbaseM * cab.wheelbaseM / 4);
    return std::atan(cab.wheelbaseM / axleRadiusM);
}

void Body::move(Controls controls, const CabSettings& cab, double lock, double seconds)
{
    const double swing = fromDegrees(cab.steeringDegPerS) * seconds;
    steering = std::clamp(std::clamp(controls.steering, steering - swing, steering + swing), -lock, lock);

    // It must stop before it can change direction.
    const double gear = speedMps != 0 ? std::copysign(1.0, speedMps) : std::copysign(1.0, controls.speedMps);
    const double before = std::abs(speedMps);
    const double after =
        std::clamp(controls.speedMps * gear, std::max(0.0, before - cab.brakingMps2 * seconds),
                   before + cab.accelerationMps2 * seconds);
    speedMps = after * gear;

    // The rear wheels do not slip, so the rear axle drives an arc and carries the centre ahead of it.
    const double curvature = slightTangent(steering) / cab.wheelbaseM;
    const double halfM = cab.wheelbaseM / 2;
    const double axleM =
        gear * (before + after) / 2 * seconds / std::sqrt(1 + curvature * curvature * halfM * halfM);
    if (axleM != 0) {
        const Pose axle = Arc{{pose.pos - pose.forward * halfM, pose.forward}, axleM, curvature}.end();
        // One step of Newton's method takes out what rounding has added to its length.
        pose = {axle.pos + axle.forward * halfM, axle.forward * (1.5 - axle.forward.dot(axle.forward) / 2)};
    }
}

} // namespace kerbside
