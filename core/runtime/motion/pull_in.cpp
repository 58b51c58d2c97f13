#include "core/runtime/motion/pull_in.h"

#include "core/runtime/motion/course.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

double rampLengthM(double offsetM, double roomM, const CabSettings& cab)
{
    const double leisurelyM = 8 + 7 * std::abs(offsetM);
    const double shortestM =
        std::max(1.0, std::sqrt(smoothstepBend * std::abs(offsetM) * steerableRadiusM(cab)));
    return std::max(shortestM, std::min(roomM, leisurelyM));
}

} // namespace

const PullIn::Ramp PullIn::never{std::numeric_limits<double>::max(), std::numeric_limits<double>::max(), 0};

PullIn::Offset PullIn::Ramp::progress(double odometerM) const
{
    if (odometerM >= toM || odometerM <= fromM) {
        return {odometerM >= toM ? 1.0 : 0.0, 0};
    }
    const double t = (odometerM - fromM) / (toM - fromM);
    return {t * t * (3 - 2 * t), 6 * t * (1 - t) / (toM - fromM)};
}

void PullIn::aimAt(double stopM, double offsetM, double roomM, double nowM, const CabSettings& cab)
{
    roomM = std::min(roomM, stopM - nowM);
    const double lengthM = rampLengthM(offsetM, roomM - cab.wheelbaseM, cab);
    // The tail follows the nose in, so the last wheelbase is driven straight where there is room.
    const double endM = stopM - std::clamp(roomM - lengthM, 0.0, cab.wheelbaseM);
    const double startM = std::max(endM - lengthM, nowM);
    m_in = {startM, std::max(endM, startM + lengthM), offsetM};
}

void PullIn::leave(double nowM, double roomM, const CabSettings& cab)
{
    // Until it has begun to pull in, any move that it is making stands.
    if (nowM > m_in.fromM) {
        const double offsetM = at(nowM).metres;
        m_out = {nowM, nowM + rampLengthM(offsetM, roomM, cab), offsetM};
    }
    m_in = never;
}

void PullIn::changeLane(double nowM, double offsetM, double lengthM)
{
    m_out = {nowM, nowM + lengthM, offsetM};
    m_in = never;
}

void PullIn::retrace(double nowM, const CabSettings& cab)
{
    const double offsetM = at(nowM).metres;
    m_out = {};
    m_in = {nowM - rampLengthM(offsetM, 2 * cab.lengthM, cab), nowM, offsetM};
}

PullIn::Offset PullIn::onRamps(double odometerM) const
{
    const Offset out = m_out.progress(odometerM);
    const Offset in = m_in.progress(odometerM);
    const double leftM = m_out.offsetM * (1 - out.metres);
    return {mix(leftM, m_in.offsetM, in.metres),
            (m_in.offsetM - leftM) * in.slope - m_out.offsetM * out.slope * (1 - in.metres)};
}

double PullIn::safeSpeedAt(double odometerM, const CabSettings& cab) const
{
    double leastSquared = std::numeric_limits<double>::max();
    for (const Ramp* ramp : {&m_out, &m_in}) {
        if (ramp->offsetM != 0 && odometerM < ramp->toM) {
            const double lengthM = ramp->toM - ramp->fromM;
            const double radiusM = lengthM * lengthM / (smoothstepBend * std::abs(ramp->offsetM));
            const double toGoM = std::max(ramp->fromM - odometerM, 0.0);
            leastSquared =
                std::min(leastSquared, cab.sidewaysMps2 * radiusM + 2 * plannedBrakingMps2(cab) * toGoM);
        }
    }
    return std::sqrt(leastSquared);
}

} // namespace kerbside
