#include "core/geometry/connect.h"

#include "core/base/units.h"

#include <algorithm>
#include <array>
#include <limits>

namespace kerbside {
namespace {

/// The same as `angleBetween`, and quicker. A bake tries millions of curves.
double turnBetween(Vec2 from, Vec2 to)
{
    return headingOf({from.dot(to), from.cross(to)});
}

struct Piece {
    double lengthM = 0;
    double curvature = 0;
};

struct Shape {
    std::array<Piece, 3> pieces;

    double lengthM() const { return pieces[0].lengthM + pieces[1].lengthM + pieces[2].lengthM; }

    double sharpest() const
    {
        return std::max(
            {std::abs(pieces[0].curvature), std::abs(pieces[1].curvature), std::abs(pieces[2].curvature)});
    }

    Curve from(Pose pose) const
    {
        Curve curve;
        for (const Piece& piece : pieces) {
            curve.append(pose, piece.lengthM, piece.curvature);
            pose = Arc{pose, piece.lengthM, piece.curvature}.end();
        }
        return curve;
    }
};

/// An arc tangent to both lines of travel, with a straight to make up the longer side.
std::optional<Shape> arcAndStraight(Pose from, Pose to)
{
    const double sine = from.forward.cross(to.forward);
    if (std::abs(sine) < 1e-6) {
        return std::nullopt;
    }
    const Vec2 span = to.pos - from.pos;
    const double beforeM = span.cross(to.forward) / sine;
    const double afterM = from.forward.cross(span) / sine;
    const double tangentM = std::min(beforeM, afterM);
    if (tangentM < 1e-3) {
        return std::nullopt;
    }
    const double angle = turnBetween(from.forward, to.forward);
    const double curvature = std::tan(angle / 2) / tangentM;
    return Shape{{{{beforeM - tangentM, 0}, {angle / curvature, curvature}, {afterM - tangentM, 0}}}};
}

/// The arc along a chord that it leaves at `angle`.
Piece arcOver(double chordM, double angle)
{
    if (std::abs(angle) < 1e-9) {
        return {chordM, 0};
    }
    return {chordM * angle / std::sin(angle), 2 * std::sin(angle) / chordM};
}

/// Two arcs with tangents of one length, which also covers an S-bend.
std::optional<Shape> twoArcs(Pose from, Pose to)
{
    // An arc of more than about a third of a circle is a detour, not a way of joining two lanes.
    constexpr double widestHalfAngle = fromDegrees(65);
    const Vec2 span = to.pos - from.pos;
    const double ahead = span.dot(from.forward + to.forward);
    const double spread = 2 * std::max(0.0, 1 - from.forward.dot(to.forward));
    const double divisor = ahead + std::sqrt(ahead * ahead + spread * span.dot(span));
    if (divisor < 1e-9) {
        return std::nullopt;
    }
    const double tangentM = span.dot(span) / divisor;
    const Vec2 middle = mix(from.pos + from.forward * tangentM, to.pos - to.forward * tangentM, 0.5);
    const double first = turnBetween(from.forward, middle - from.pos);
    const double second = turnBetween(to.pos - middle, to.forward);
    if (std::max(std::abs(first), std::abs(second)) > widestHalfAngle) {
        return std::nullopt;
    }
    return Shape{{{arcOver(distance(from.pos, middle), first), arcOver(distance(middle, to.pos), second)}}};
}

/// The arc that turns one direction into another, going the way of `sense`: 1 for left, -1 for right.
Piece swing(Vec2 from, Vec2 to, double sense, double radiusM)
{
    const double angle = turnBetween(from, to) * sense;
    // Rounding must not turn no turn at all into a full circle.
    return {(angle < -1e-7 ? angle + 2 * pi : std::max(angle, 0.0)) * radiusM, sense / radiusM};
}

Vec2 circleCentre(Pose pose, double sense, double radiusM)
{
    return pose.pos + pose.forward.left() * (sense * radiusM);
}

std::optional<Shape> arcStraightArc(Pose from, Pose to, double firstSense, double lastSense, double radiusM)
{
    const Vec2 span = circleCentre(to, lastSense, radiusM) - circleCentre(from, firstSense, radiusM);
    const double sidewaysM = (lastSense - firstSense) * radiusM;
    const double straightSquared = span.dot(span) - sidewaysM * sidewaysM;
    if (straightSquared < 0) {
        return std::nullopt;
    }
    const double straightM = std::sqrt(straightSquared);
    const Vec2 along =
        span.length() > 1e-9 ? (span * straightM - span.left() * sidewaysM).unit() : to.forward;
    return Shape{{{swing(from.forward, along, firstSense, radiusM),
                   {straightM, 0},
                   swing(along, to.forward, lastSense, radiusM)}}};
}

std::optional<Shape> threeArcs(Pose from, Pose to, double sense, double radiusM)
{
    const Vec2 first = circleCentre(from, sense, radiusM);
    const Vec2 last = circleCentre(to, sense, radiusM);
    const double halfSpanM = distance(first, last) / 2;
    if (halfSpanM > 2 * radiusM || halfSpanM < 1e-9) {
        return std::nullopt;
    }
    const double riseM = std::sqrt(4 * radiusM * radiusM - halfSpanM * halfSpanM);
    const Vec2 middle = mix(first, last, 0.5) + (last - first).unit().left() * (sense * riseM);
    const Vec2 entering = (middle - first).unit().left() * sense;
    const Vec2 leaving = (middle - last).unit().left() * sense;
    return Shape{{{swing(from.forward, entering, sense, radiusM), swing(entering, leaving, -sense, radiusM),
                   swing(leaving, to.forward, sense, radiusM)}}};
}

} // namespace

std::optional<Curve> gentleCurve(Pose from, Pose to, double leastRadiusM)
{
    // Where the two are equally gentle, rounding must not choose between them.
    constexpr double clearly = 1e-7;
    std::optional<Shape> best = arcAndStraight(from, to);
    if (const std::optional<Shape> pair = twoArcs(from, to);
        pair && (!best || pair->sharpest() < best->sharpest() - clearly)) {
        best = pair;
    }
    if (!best || best->sharpest() > 1 / leastRadiusM + clearly) {
        return std::nullopt;
    }
    return best->from(from);
}

Curve shortestCurve(Pose from, Pose to, double radiusM)
{
    Shape best;
    double bestM = std::numeric_limits<double>::max();
    for (const double sense : {1.0, -1.0}) {
        for (const std::optional<Shape>& shape :
             {arcStraightArc(from, to, sense, sense, radiusM),
              arcStraightArc(from, to, sense, -sense, radiusM), threeArcs(from, to, sense, radiusM)}) {
            if (shape && shape->lengthM() < bestM - 1e-6) {
                best = *shape;
                bestM = shape->lengthM();
            }
        }
    }
    return best.from(from);
}

} // namespace kerbside
