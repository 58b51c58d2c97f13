// How a junction decides who goes, and what a traffic light shows.
#pragma once

#include "core/runtime/base/id.h"

#include <array>
#include <string_view>

namespace kerbside {

enum class Control : std::uint8_t { Uncontrolled, GiveWay, AllStop, Roundabout, Signals };

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 5> controlNames{"uncontrolled", "give-way", "all-stop",
                                                              "roundabout", "signals"};

constexpr std::string_view controlName(Control control)
{
    return controlNames.at(static_cast<std::size_t>(control));
}

enum class Light : std::uint8_t { Green, Amber, Red };

inline constexpr std::array<std::string_view, 3> lightNames{"green", "amber", "red"};

constexpr std::string_view lightName(Light light)
{
    return lightNames.at(static_cast<std::size_t>(light));
}

/// From `t` on, the signal for a turn shows this light.
struct SignalChange {
    double t = 0;
    TurnId turn;
    Light light = Light::Red;

    bool operator==(const SignalChange&) const = default;
};

} // namespace kerbside
