// Moves several bodies at once. Their motion is kept in arrays by field and worked out with no branch, so
// that the compiler can use vector instructions.
#pragma once

#include "core/runtime/base/angles.h"
#include "core/runtime/motion/body.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kerbside {

/// A move must be no longer than half the wheelbase. A place that takes no body stays still.
template <std::size_t Count>
class Movers {
public:
    /// Works the wheel and the pedals, as far as the body's limits allow.
    void take(std::size_t place, Body& body, Controls controls, const CabSettings& cab, double lock,
              double seconds)
    {
        const double swing = fromDegrees(cab.steeringDegPerS) * seconds;
        body.steering = std::clamp(
            std::clamp(controls.steering, body.steering - swing, body.steering + swing), -lock, lock);

        // It must stop before it can change direction.
        const double gear = std::copysign(1.0, body.speedMps != 0 ? body.speedMps : controls.speedMps);
        const double before = std::abs(body.speedMps);
        const double after =
            std::clamp(controls.speedMps * gear, std::max(0.0, before - cab.brakingMps2 * seconds),
                       before + cab.accelerationMps2 * seconds);
        body.speedMps = after * gear;

        m_steering[place] = body.steering;
        m_halfBaseM[place] = cab.wheelbaseM / 2;
        m_centreM[place] = gear * (before + after) / 2 * seconds;
    }

    /// The rear wheels do not slip, so the rear axle drives an arc and carries the centre ahead of it.
    void roll()
    {
        for (std::size_t i = 0; i < Count; ++i) {
            // Of the angle at which the centre travels to the way that the body faces.
            const Vec2 slip = slipAt(m_steering[i]);
            const double perLength = 1 / std::sqrt(slip.x * slip.x + slip.y * slip.y);
            const double halfTurn = m_centreM[i] * slip.y * perLength / (2 * m_halfBaseM[i]);
            const double s = halfTurn * halfTurn;
            const double chordShare =
                1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 - s * (1.0 / 362880))));
            const double cosine = 1 - s * (1.0 / 2 - s * (1.0 / 24 - s * (1.0 / 720 - s * (1.0 / 40320))));
            const double sine = halfTurn * chordShare;
            const double chordM = m_centreM[i] * chordShare * perLength;
            m_aheadM[i] = chordM * (slip.x * cosine - slip.y * sine);
            m_leftM[i] = chordM * (slip.x * sine + slip.y * cosine);
            m_turnAhead[i] = cosine * cosine - sine * sine;
            m_turnLeft[i] = 2 * sine * cosine;
        }
    }

    void giveBack(std::size_t place, Body& body) const
    {
        if (m_centreM[place] != 0) {
            const Vec2 was = body.pose.forward;
            const Vec2 forward = was * m_turnAhead[place] + was.left() * m_turnLeft[place];
            // One step of Newton's method takes out what rounding has added to its length.
            body.pose = {body.pose.pos + was * m_aheadM[place] + was.left() * m_leftM[place],
                         forward * (1.5 - forward.dot(forward) / 2)};
        }
    }

private:
    using Field = std::array<double, Count>;

    /// Of no set length. Its slope is half the tangent of the steering, by Lambert's continued fraction.
    static Vec2 slipAt(double steering)
    {
        const double s = steering * steering;
        return {2 * (135135 - s * (62370 - s * (3150 - s * 28))),
                steering * (135135 - s * (17325 - s * (378 - s)))};
    }

    static constexpr Field allOf(double value)
    {
        Field field{};
        field.fill(value);
        return field;
    }

    Field m_steering{};
    Field m_halfBaseM = allOf(1);
    /// How far the centre goes along its own arc.
    Field m_centreM{};
    /// Where that leaves it, and the way that it then faces, as seen from the body before the move.
    Field m_aheadM{};
    Field m_leftM{};
    Field m_turnAhead{};
    Field m_turnLeft{};
};

} // namespace kerbside
