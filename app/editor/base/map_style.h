// The map's colours. Those that carry a meaning are from the Okabe-Ito set, lightened for a dark ground,
// and stay apart in the common kinds of colour blindness.
#pragma once

#include "core/level/problem.h"
#include "core/level/road_class.h"
#include "core/runtime/base/control.h"
#include "core/runtime/base/run.h"

#include <array>
#include <cstdint>

namespace kerbside::editor {

struct Colour {
    /// 0xRRGGBB.
    std::uint32_t rgb = 0;
    double alpha = 1;

    constexpr Colour faded(double by) const { return {rgb, alpha * by}; }

    /// Opaque, so that overlapping pieces do not show through one another.
    constexpr Colour towards(Colour other, double fraction) const
    {
        Colour mixed;
        for (unsigned shift = 0; shift < 24; shift += 8) {
            const double own = (rgb >> shift) & 0xffU;
            const double theirs = (other.rgb >> shift) & 0xffU;
            mixed.rgb |= static_cast<std::uint32_t>(mix(own, theirs, fraction)) << shift;
        }
        return mixed;
    }
};

namespace style {

constexpr Colour ground{0x161a20};
constexpr Colour shadow{0x07090c};
constexpr Colour white{0xffffff};
constexpr Colour parapet{0xaab3c0};
constexpr Colour marking{0xd5dbe4};
constexpr Colour lane{0x8fc4e8};
constexpr Colour offNetwork{0xcc79a7};
constexpr Colour lastResort{0xf0e442};
constexpr Colour door{0x8793a5};
constexpr Colour stop{0x35b896};
constexpr Colour landmark{0xd3b6f2};
constexpr Colour obstacle{0xb8a48c};
constexpr Colour error{0xf4713b};
constexpr Colour warning{0xe9b43c};
constexpr Colour note{0x8d99ab};

constexpr Colour road(RoadClass roadClass)
{
    constexpr std::array<std::uint32_t, allRoadClasses.size()> fills{0x4a6591, 0x75694c, 0x434b58, 0x435643,
                                                                     0x2e353f};
    return {fills.at(static_cast<std::size_t>(roadClass))};
}

constexpr Colour offNetworkRoad = ground.towards(offNetwork, 0.38);

constexpr Colour cab(RideState state)
{
    constexpr std::array<std::uint32_t, 5> bodies{0xe6eaf0, 0x56b4e9, 0xf0e442, 0xf59a23, 0x2fd0a2};
    return {bodies.at(static_cast<std::size_t>(state))};
}

constexpr Colour vehicle(VehicleRole role, RideState state)
{
    if (role == VehicleRole::Cab) {
        return cab(state);
    }
    if (role == VehicleRole::Car) {
        return {0x8590a0};
    }
    return role == VehicleRole::Bus ? Colour{0xd9578f} : Colour{0x4a6cf0};
}

/// Green leans to blue, and red is darker than amber, as at real signals.
constexpr Colour light(Light shown)
{
    constexpr std::array<std::uint32_t, 3> lamps{0x2fe0b0, 0xffc233, 0xf0412e};
    return {lamps.at(static_cast<std::size_t>(shown))};
}

constexpr Colour busRoute(std::size_t index)
{
    constexpr std::array<std::uint32_t, 5> lines{0xe77fae, 0xf59a23, 0x56b4e9, 0xbcd93c, 0xb79cf0};
    return {lines.at(index % lines.size())};
}

constexpr Colour severity(Severity level)
{
    if (level == Severity::Error) {
        return error;
    }
    return level == Severity::Warning ? warning : note;
}

} // namespace style
} // namespace kerbside::editor
