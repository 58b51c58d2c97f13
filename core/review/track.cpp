#include "core/review/track.h"

#include "core/runtime/base/small_angles.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Ten times the noise that a log's positions are expected to have.
constexpr double strideM = 1;

/// The furthest that a vehicle could have driven between two samples, with room for a hitch in the clock.
double reachM(const Sample& from, const Sample& to, double limitMps)
{
    const double speedMps = std::max(std::abs(from.speedMps), limitMps);
    const double seconds = to.t - from.t;
    return (1.5 * speedMps + 5 * std::max(seconds, 1.0)) * seconds + 5;
}

} // namespace

void Track::advance(const Sample& sample, const LaneReading& measured)
{
    fresh = !now.vehicle || sample.t - now.t > longestGapS;
    jumped = !fresh && planDistance(now.pos, sample.pos) > reachM(now, sample, reading.limitMps);
    before = fresh ? sample : now;
    now = sample;
    reading = measured;
    stride.reset();
    if (!fresh && !jumped) {
        const Vec3 moved = now.pos - rest.pos;
        const double lengthM = moved.xy().length();
        if (lengthM < strideM) {
            return;
        }
        stride = Stride{
            rest,    moved.xy() * (1 / lengthM), lengthM,
            moved.z, headingOf(moved.xy()),      restHeading + wrapAngle(now.heading - restHeading) / 2};
        drivenM += lengthM;
    }
    rest = snapshot();
    restHeading = now.heading;
}

} // namespace kerbside
