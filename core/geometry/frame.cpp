#include "core/geometry/frame.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <array>

namespace kerbside {
namespace {

struct FrameFacts {
    Frame frame;
    std::string_view name;
    std::string_view unit;
    double unitsPerMetre;
    /// The internal heading of a vehicle whose yaw is zero.
    double zeroYawHeading;
    /// 1 where yaw grows anticlockwise as seen from above, -1 where clockwise.
    double yawSense;
};

constexpr std::array<FrameFacts, 4> frames{{
    {Frame::Metres, "metres", "m", 1, 0, 1},
    {Frame::Unreal, "unreal", "cm", 100, 0, -1},
    {Frame::Godot, "godot", "m", 1, pi / 2, 1},
    {Frame::Unity, "unity", "m", 1, pi / 2, -1},
}};

const FrameFacts& factsOf(Frame frame)
{
    return frames.at(static_cast<std::size_t>(frame));
}

} // namespace

std::string_view frameName(Frame frame)
{
    return factsOf(frame).name;
}

std::optional<Frame> frameNamed(std::string_view name)
{
    const std::string lower = asciiLower(trimmed(name));
    for (const FrameFacts& facts : frames) {
        if (facts.name == lower) {
            return facts.frame;
        }
    }
    return std::nullopt;
}

double metresPerUnit(Frame frame)
{
    return 1 / factsOf(frame).unitsPerMetre;
}

std::string_view unitName(Frame frame)
{
    return factsOf(frame).unit;
}

Vec3 toInternal(Frame frame, Vec3 point)
{
    const double units = factsOf(frame).unitsPerMetre;
    const Vec3 metres{point.x / units, point.y / units, point.z / units};
    // Subtracting from zero, unlike negating, never gives a negative zero, which would flip atan2.
    switch (frame) {
    case Frame::Unreal:
        return {metres.x, 0 - metres.y, metres.z};
    case Frame::Godot:
        return {metres.x, 0 - metres.z, metres.y};
    case Frame::Unity:
        return {metres.x, metres.z, metres.y};
    case Frame::Metres:
        break;
    }
    return metres;
}

Vec3 directionFromInternal(Frame frame, Vec3 unit)
{
    switch (frame) {
    case Frame::Unreal:
        return {unit.x, 0 - unit.y, unit.z};
    case Frame::Godot:
        return {unit.x, unit.z, 0 - unit.y};
    case Frame::Unity:
        return {unit.x, unit.z, unit.y};
    case Frame::Metres:
        break;
    }
    return unit;
}

Vec3 fromInternal(Frame frame, Vec3 point)
{
    return directionFromInternal(frame, point) * factsOf(frame).unitsPerMetre;
}

double yawFromHeading(Frame frame, double heading)
{
    const FrameFacts& facts = factsOf(frame);
    return toDegrees(wrapAngle((heading - facts.zeroYawHeading) * facts.yawSense));
}

double headingFromYaw(Frame frame, double yawDegrees)
{
    const FrameFacts& facts = factsOf(frame);
    return wrapAngle(facts.zeroYawHeading + fromDegrees(yawDegrees) * facts.yawSense);
}

} // namespace kerbside
