#include "importers/opendrive/reference_line.h"

#include "core/geometry/eigen_views.h"

#include <Eigen/Geometry>

namespace kerbside::opendrive {
namespace {

/// Simpson's rule. A road's curves turn through a few radians at most, which this follows to a millimetre.
template <class Function>
auto integral(const Function& function, double to)
{
    constexpr int steps = 32;
    const double step = to / steps;
    auto sum = function(0) + function(to);
    for (int index = 1; index < steps; ++index) {
        sum = sum + function(index * step) * (index % 2 == 1 ? 4.0 : 2.0);
    }
    return sum * (step / 3);
}

Pose spiralPose(const Geometry& geometry, double alongM)
{
    const double start = geometry.startCurvature;
    const double rate = geometry.length > 0 ? (geometry.endCurvature - start) / geometry.length : 0;
    const auto forward = [&](double s) { return direction(s * (start + s * rate / 2)); };
    if (rate != 0) {
        return {integral(forward, alongM), forward(alongM)};
    }
    const double halfTurn = start * alongM / 2;
    const double chord = halfTurn == 0 ? alongM : alongM * std::sin(halfTurn) / halfTurn;
    return {direction(halfTurn) * chord, forward(alongM)};
}

/// A poly3 is a function of u, so Newton's method finds the u at which it has run `alongM`.
Pose poly3Pose(const Cubic& v, double alongM)
{
    constexpr int rounds = 8;
    const auto pace = [&v](double u) { return std::hypot(1.0, v.slope(u)); };
    double u = alongM;
    for (int round = 0; round < rounds; ++round) {
        u -= (integral(pace, u) - alongM) / pace(u);
    }
    return {{u, v.at(u)}, Vec2{1, v.slope(u)}.unit()};
}

} // namespace

double Profile::at(double s) const
{
    if (pieces.empty() || s < pieces.front().s) {
        return 0;
    }
    const Piece& piece = recordAt(pieces, s);
    return piece.cubic.at(s - piece.s);
}

Pose Geometry::poseAt(double alongM) const
{
    Pose local;
    if (kind == Kind::ParamPoly3) {
        const double p = normalised && length > 0 ? alongM / length : alongM;
        local = {{u.at(p), v.at(p)}, Vec2{u.slope(p), v.slope(p)}.unit()};
    } else {
        local = kind == Kind::Poly3 ? poly3Pose(v, alongM) : spiralPose(*this, alongM);
    }
    const Eigen::Matrix2d turn = Eigen::Rotation2Dd(heading).toRotationMatrix();
    return {start + toVec2(turn * asEigen(local.pos)), toVec2(turn * asEigen(local.forward))};
}

Vec3 pointBeside(Pose line, double heightM, double roll, double leftM)
{
    const Vec3 forward = atHeight(line.forward, 0);
    const Vec3 level = atHeight(line.forward.left() * leftM, 0);
    return atHeight(line.pos, heightM) + toVec3(Eigen::AngleAxisd(roll, asEigen(forward)) * asEigen(level));
}

} // namespace kerbside::opendrive
