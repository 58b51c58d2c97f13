// Steps a fleet by the time of a game's frames, and gives each vehicle's motion between the steps.
#pragma once

#include "core/runtime/fleet/fleet.h"

namespace kerbside::runtime {

/// What changes smoothly.
struct Motion {
    Vec3 pos;
    Vec2 forward;
    /// Beside its body.
    double odometerM = 0;
    double speedMps = 0;
    double steering = 0;
    double rolledM = 0;
    /// The job's. A car that takes over another's slot has a new one.
    std::uint32_t number = 0;

    void persist(Archive& archive) { archive(pos, forward, odometerM, speedMps, steering, rolledM, number); }
};

/// Vehicles are shown up to one step behind the fleet, so that nothing is ever guessed.
class FrameClock {
public:
    /// The fleet must have careful drivers, and outlive this.
    explicit FrameClock(Fleet& fleet);

    /// Adds a frame's time. Then call `stepIfDue` until it gives false.
    void add(double seconds);
    bool stepIfDue();
    /// Takes one step, and shows its end.
    void step();
    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle) { m_before.renew(vehicle, motionNow(vehicle)); }

    Motion motionOf(VehicleId vehicle) const;
    /// It slowed in the last step by more than coasting would.
    bool isSlowing(VehicleId vehicle) const;

    void persist(Archive& archive) { archive(m_before, m_dueS, m_showsEnd); }

private:
    Motion motionNow(VehicleId vehicle) const;
    void remember();

    Fleet& m_fleet;
    /// Just before the last step.
    Table<VehicleId, Motion> m_before;
    /// The time that has been added and not yet stepped.
    double m_dueS = 0;
    bool m_showsEnd = false;
};

} // namespace kerbside::runtime
