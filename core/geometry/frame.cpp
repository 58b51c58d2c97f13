#include "core/geometry/frame.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/geometry/eigen_views.h"

#include <Eigen/LU>

#include <array>

namespace kerbside {
namespace {

struct FrameFacts {
    Frame frame;
    std::string_view name;
    std::string_view unit;
    double unitsPerMetre;
    /// The matrix that `axesOf` gives, row by row.
    std::array<double, 9> axes;
    /// The internal heading of a vehicle whose yaw is zero.
    double zeroYawHeading;
};

constexpr std::array<FrameFacts, 4> frames{{
    {Frame::Metres, "metres", "m", 1, {1, 0, 0, 0, 1, 0, 0, 0, 1}, 0},
    {Frame::Unreal, "unreal", "cm", 100, {1, 0, 0, 0, -1, 0, 0, 0, 1}, 0},
    {Frame::Godot, "godot", "m", 1, {1, 0, 0, 0, 0, -1, 0, 1, 0}, pi / 2},
    {Frame::Unity, "unity", "m", 1, {1, 0, 0, 0, 0, 1, 0, 1, 0}, pi / 2},
}};

const FrameFacts& factsOf(Frame frame)
{
    return frames.at(static_cast<std::size_t>(frame));
}

/// 1 where yaw grows anticlockwise as seen from above, and -1 in a left-handed frame, where it grows
/// clockwise.
double yawSense(Frame frame)
{
    return axesOf(frame).determinant();
}

/// Adding zero turns a negative zero, which would flip atan2, into a positive one.
Vec3 withoutNegativeZeros(const Eigen::Vector3d& vector)
{
    return toVec3(vector + Eigen::Vector3d::Zero());
}

} // namespace

Eigen::Matrix3d axesOf(Frame frame)
{
    return Eigen::Matrix<double, 3, 3, Eigen::RowMajor>(factsOf(frame).axes.data());
}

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
    return withoutNegativeZeros(axesOf(frame) * asEigen(point) / factsOf(frame).unitsPerMetre);
}

Vec3 directionFromInternal(Frame frame, Vec3 unit)
{
    return withoutNegativeZeros(axesOf(frame).transpose() * asEigen(unit));
}

Vec3 fromInternal(Frame frame, Vec3 point)
{
    return directionFromInternal(frame, point) * factsOf(frame).unitsPerMetre;
}

double yawFromHeading(Frame frame, double heading)
{
    const FrameFacts& facts = factsOf(frame);
    return toDegrees(wrapAngle((heading - facts.zeroYawHeading) * yawSense(frame)));
}

double headingFromYaw(Frame frame, double yawDegrees)
{
    const FrameFacts& facts = factsOf(frame);
    return wrapAngle(facts.zeroYawHeading + fromDegrees(yawDegrees) * yawSense(frame));
}

} // namespace kerbside
