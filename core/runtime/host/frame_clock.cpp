#include "core/runtime/host/frame_clock.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

/// Frames that add up to a whole number of steps may fall this share of a step short, by rounding.
constexpr double rounding = 1e-6;

} // namespace

FrameClock::FrameClock(Fleet& fleet) : m_fleet(fleet)
{
    for (const VehicleId id : fleet.jobs().ids()) {
        enrol(id);
    }
}

Motion FrameClock::motionNow(VehicleId vehicle) const
{
    const Cab& cab = m_fleet.careful()->cab(vehicle);
    return {.pos = cab.position(),
            .forward = cab.body.pose.forward,
            .odometerM = cab.bodyAtM(),
            .speedMps = cab.body.speedMps,
            .steering = cab.body.steering,
            .rolledM = cab.rolledM,
            .number = m_fleet.jobs()[vehicle].number};
}

void FrameClock::remember()
{
    for (const VehicleId id : m_before.ids()) {
        m_before[id] = motionNow(id);
    }
}

void FrameClock::add(double seconds)
{
    m_dueS += std::isfinite(seconds) ? std::max(seconds, 0.0) : 0;
}

bool FrameClock::stepIfDue()
{
    const double stepS = m_fleet.town().settings.fleet.stepS;
    if (m_dueS < stepS * (1 - rounding)) {
        return false;
    }
    m_dueS -= stepS;
    if (m_dueS < stepS * (1 - rounding)) {
        remember();
    }
    m_showsEnd = false;
    m_fleet.step();
    return true;
}

void FrameClock::step()
{
    remember();
    m_showsEnd = true;
    m_fleet.step();
}

Motion FrameClock::motionOf(VehicleId vehicle) const
{
    const double share = m_showsEnd ? 1 : std::clamp(m_dueS / m_fleet.town().settings.fleet.stepS, 0.0, 1.0);
    const Motion to = motionNow(vehicle);
    const Motion& from = m_before[vehicle].number == to.number ? m_before[vehicle] : to;
    return {.pos = mix(from.pos, to.pos, share),
            .forward = mix(from.forward, to.forward, share).unit(),
            .odometerM = mix(from.odometerM, to.odometerM, share),
            .speedMps = mix(from.speedMps, to.speedMps, share),
            .steering = mix(from.steering, to.steering, share),
            .rolledM = mix(from.rolledM, to.rolledM, share)};
}

bool FrameClock::isSlowing(VehicleId vehicle) const
{
    constexpr double coastingMps2 = 0.4;
    const double lostMps =
        std::abs(m_before[vehicle].speedMps) - std::abs(m_fleet.careful()->cab(vehicle).body.speedMps);
    return lostMps > coastingMps2 * m_fleet.town().settings.fleet.stepS;
}

} // namespace kerbside::runtime
