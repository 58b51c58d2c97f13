// Trigonometry by way of slight angles, for a vehicle's step and a city's million waypoints. Under
// `slightAngle` each series is good to the last place of a double, and costs a fraction of the library's
// function.
#pragma once

#include "core/runtime/base/vec.h"

#include <algorithm>
#include <array>

namespace kerbside {

constexpr double slightAngle = 1.0 / 32;

/// The same as `std::atan`, for a tangent under `slightAngle`.
constexpr double slightArcTangent(double tangent)
{
    const double s = tangent * tangent;
    return tangent - tangent * s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9))));
}

/// The angles whose tangents are 0, 1/32, 2/32 and so on up to 1.
inline constexpr std::array<double, 33> stepAngles = [] {
    std::array<double, 33> angles{};
    for (std::size_t step = 1; step < angles.size(); ++step) {
        const double tangent = static_cast<double>(step) * slightAngle;
        angles[step] =
            angles[step - 1] + slightArcTangent(slightAngle / (1 + tangent * (tangent - slightAngle)));
    }
    return angles;
}();

/// The same as `v.heading()`, to 15 places. Any direction is a slight angle away from a known one.
inline double headingOf(Vec2 v)
{
    const double across = std::abs(v.y);
    const double along = std::abs(v.x);
    if (across < slightAngle * v.x) {
        return slightArcTangent(v.y / v.x);
    }
    const double tangent = std::min(across, along) / std::max(across, along);
    if (std::isnan(tangent)) {
        return v.heading();
    }
    const int step = static_cast<int>(tangent / slightAngle);
    const double known = step * slightAngle;
    const double eighth = stepAngles[static_cast<std::size_t>(step)] +
                          slightArcTangent((tangent - known) / (1 + tangent * known));
    const double quarter = across > along ? std::numbers::pi / 2 - eighth : eighth;
    return std::copysign(v.x < 0 ? std::numbers::pi - quarter : quarter, v.y);
}

/// The same as `std::tan`.
inline double slightTangent(double angle)
{
    if (std::abs(angle) >= slightAngle) {
        return std::tan(angle);
    }
    const double s = angle * angle;
    return angle + angle * s * (1.0 / 3 + s * (2.0 / 15 + s * (17.0 / 315 + s * (62.0 / 2835))));
}

/// The same as `direction`.
inline Vec2 slightDirection(double angle)
{
    if (std::abs(angle) >= slightAngle) {
        return direction(angle);
    }
    const double s = angle * angle;
    return {1 - s * (1.0 / 2 - s * (1.0 / 24 - s * (1.0 / 720))),
            angle - angle * s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040)))};
}

} // namespace kerbside
