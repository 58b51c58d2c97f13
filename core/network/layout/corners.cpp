#include "core/network/layout/corners.h"

#include "core/base/units.h"
#include "core/geometry/connect.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace kerbside {
namespace {

using Anchor = RoundedLine::Anchor;

struct Corner {
    CentrePoint point;
    Vec2 incoming;
    double angle = 0;
    /// Tangent length for each metre of radius.
    double tangentPerM = 0;
    /// How far along each side the arc reaches.
    double tangentM = 0;
};

/// The line's two ends, which are corners of no angle, and every vertex at which it turns.
std::vector<Corner> findCorners(const Centreline& line, double leastRadiusM)
{
    constexpr double straightOn = 1e-7;
    // A line that doubles straight back still needs a finite tangent.
    constexpr double sharpest = fromDegrees(179.9);
    const std::vector<CentrePoint>& points = line.points;
    std::vector<Corner> corners;
    corners.reserve(points.size());
    corners.push_back({.point = points.front()});
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 incoming = (points[i].pos - points[i - 1].pos).xy().unit();
        if (i + 1 == points.size()) {
            corners.push_back({.point = points[i], .incoming = incoming});
            break;
        }
        const double angle =
            std::clamp(angleBetween(incoming, (points[i + 1].pos - points[i].pos).xy()), -sharpest, sharpest);
        if (std::abs(angle) > straightOn) {
            const double tangentPerM = std::tan(std::abs(angle) / 2);
            corners.push_back(
                {points[i], incoming, angle, tangentPerM, tangentPerM * roomyRadiusM(angle, leastRadiusM)});
        }
    }
    return corners;
}

/// Two corners that both want more than the side between them has end up with the same radius.
void shareSides(std::vector<Corner>& corners)
{
    std::vector<double> allowedM(corners.size(), std::numeric_limits<double>::max());
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const Corner& a = corners[i];
        const Corner& b = corners[i + 1];
        const double sideM = b.point.alongM - a.point.alongM;
        const double bothPerM = a.tangentPerM + b.tangentPerM;
        const double fairM = bothPerM > 0 ? sideM * a.tangentPerM / bothPerM : 0;
        allowedM[i] = std::min(allowedM[i], std::max(fairM, sideM - b.tangentM));
        allowedM[i + 1] = std::max(sideM - fairM, sideM - a.tangentM);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i].tangentM = std::min(corners[i].tangentM, allowedM[i]);
    }
}

RoundedLine joinWithArcs(const std::vector<Corner>& corners, double leastRadiusM)
{
    RoundedLine rounded{.anchors = {{0, 0}}};
    rounded.anchors.reserve(2 * corners.size() - 2);
    rounded.curve.reserve(2 * corners.size() - 3);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Corner& before = corners[i - 1];
        const Corner& corner = corners[i];
        rounded.curve.append({before.point.pos.xy() + corner.incoming * before.tangentM, corner.incoming},
                             corner.point.alongM - before.point.alongM - before.tangentM - corner.tangentM,
                             0);
        rounded.anchors.push_back({rounded.curve.lengthM(), corner.point.alongM - corner.tangentM});
        if (corner.tangentM <= 0) {
            continue;
        }
        const double radiusM = corner.tangentM / corner.tangentPerM;
        rounded.curve.append({corner.point.pos.xy() - corner.incoming * corner.tangentM, corner.incoming},
                             radiusM * std::abs(corner.angle), std::copysign(1 / radiusM, corner.angle));
        rounded.anchors.push_back({rounded.curve.lengthM(), corner.point.alongM + corner.tangentM});
        const double outsideM = radiusM * (1 - std::cos(corner.angle / 2)) - corner.point.widthM / 2;
        if (outsideM > 0 && radiusM >= leastRadiusM - 1e-6) {
            rounded.tightCorners.push_back({corner.point.pos, outsideM});
        }
    }
    return rounded;
}

/// A steerable curve that can stand in for the part between two distances.
struct Patch {
    double fromM = 0;
    double toM = 0;
    Curve curve;
    /// Its greatest distance from the drawn line.
    double strayM = 0;
};

double strayFromM(const Centreline& line, double fromM, double toM, const Curve& curve)
{
    const std::size_t first = line.segmentAt(fromM);
    const std::size_t last = line.segmentAt(toM);
    double strayM = 0;
    for (const double station : curve.stations(0, curve.lengthM(), 1, 1)) {
        const Vec2 point = curve.at(station).pos;
        double nearestM = std::numeric_limits<double>::max();
        for (std::size_t i = first; i <= last; ++i) {
            nearestM = std::min(
                nearestM, distanceToSegment(line.points[i].pos.xy(), line.points[i + 1].pos.xy(), point));
        }
        strayM = std::max(strayM, nearestM);
    }
    return strayM;
}

/// Tries wider and wider patches around a kink, and keeps the one that stays nearest the road.
Patch bestPatch(const Centreline& line, const RoundedLine& rounded, const Arc& kink, double leastRadiusM)
{
    // A wider patch has to be this much nearer to be worth the road that it replaces.
    constexpr double worthwhileM = 0.05;
    std::optional<Patch> best;
    for (const double radii : {0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0}) {
        Patch patch{.fromM = std::max(0.0, kink.fromM - radii * leastRadiusM),
                    .toM = std::min(rounded.curve.lengthM(), kink.toM() + radii * leastRadiusM)};
        const Pose from = rounded.curve.at(patch.fromM);
        const Pose to = rounded.curve.at(patch.toM);
        const std::optional<Curve> gentle = gentleCurve(from, to, leastRadiusM);
        patch.curve = gentle ? *gentle : shortestCurve(from, to, leastRadiusM);
        patch.strayM =
            strayFromM(line, rounded.drawnAlongM(patch.fromM), rounded.drawnAlongM(patch.toM), patch.curve);
        if (!best || patch.strayM < best->strayM - worthwhileM) {
            best = std::move(patch);
        }
    }
    return std::move(*best);
}

void applyPatch(RoundedLine& rounded, const Patch& patch)
{
    const double shiftM = patch.curve.lengthM() - (patch.toM - patch.fromM);
    std::vector<Anchor> anchors;
    std::ranges::copy_if(rounded.anchors, std::back_inserter(anchors),
                         [&patch](Anchor anchor) { return anchor.curveM < patch.fromM; });
    anchors.push_back({patch.fromM, rounded.drawnAlongM(patch.fromM)});
    anchors.push_back({patch.toM + shiftM, rounded.drawnAlongM(patch.toM)});
    for (const Anchor anchor : rounded.anchors) {
        if (anchor.curveM > patch.toM) {
            anchors.push_back({anchor.curveM + shiftM, anchor.drawnM});
        }
    }
    Curve curve;
    curve.append(rounded.curve, 0, patch.fromM);
    curve.append(patch.curve);
    curve.append(rounded.curve, patch.toM, rounded.curve.lengthM());
    rounded.curve = std::move(curve);
    rounded.anchors = std::move(anchors);
}

std::optional<Arc> nextKink(const Curve& curve, double afterM, double leastRadiusM)
{
    for (const Arc* arc = &curve.arcAt(afterM); arc <= &curve.arcs().back(); ++arc) {
        if (arc->toM() > afterM + 1e-9 && std::abs(arc->curvature) > 1 / leastRadiusM + 1e-6) {
            return *arc;
        }
    }
    return std::nullopt;
}

/// Replaces each arc that is too tight for want of room. One near an end is left to the junction there,
/// whose turns replace that part of the line anyway.
void patchKinks(const Centreline& line, RoundedLine& rounded, double leastRadiusM)
{
    double doneM = 0;
    while (const std::optional<Arc> kink = nextKink(rounded.curve, doneM, leastRadiusM)) {
        const double toEndM = std::min(kink->toM(), rounded.curve.lengthM() - kink->fromM);
        doneM = kink->toM();
        if (toEndM < leastRadiusM) {
            continue;
        }
        const Patch patch = bestPatch(line, rounded, *kink, leastRadiusM);
        const CentrePoint corner = line.at(rounded.drawnAlongM((kink->fromM + kink->toM()) / 2));
        if (const double outsideM = patch.strayM - corner.widthM / 2; outsideM > 0) {
            if (toEndM < 2 * leastRadiusM) {
                continue;
            }
            rounded.tightCorners.push_back({corner.pos, outsideM});
        }
        applyPatch(rounded, patch);
        doneM = patch.fromM + patch.curve.lengthM();
    }
    for (doneM = 0; const std::optional<Arc> kink = nextKink(rounded.curve, doneM, leastRadiusM);) {
        const std::array<double, 2> reachM{kink->toM(), rounded.curve.lengthM() - kink->fromM};
        const std::size_t end = reachM[0] < reachM[1] ? 0 : 1;
        rounded.kinkedM.at(end) = std::max(rounded.kinkedM.at(end), reachM.at(end));
        doneM = kink->toM();
    }
}

} // namespace

double RoundedLine::drawnAlongM(double curveM) const
{
    const auto after = std::upper_bound(anchors.begin() + 1, anchors.end() - 1, curveM,
                                        [](double along, Anchor anchor) { return along < anchor.curveM; });
    const Anchor before = *(after - 1);
    const double spanM = after->curveM - before.curveM;
    return mix(before.drawnM, after->drawnM,
               spanM > 0 ? std::clamp((curveM - before.curveM) / spanM, 0.0, 1.0) : 1);
}

double roomyRadiusM(double angle, double leastRadiusM)
{
    // How far inside its corner an arc may pass merely to be gentler.
    constexpr double cutM = 0.35;
    const double cutPerM = 1 / std::cos(angle / 2) - 1;
    return std::max(leastRadiusM, cutM / std::max(cutPerM, 1e-12));
}

RoundedLine roundCorners(const Centreline& line, double leastRadiusM)
{
    std::vector<Corner> corners = findCorners(line, leastRadiusM);
    shareSides(corners);
    RoundedLine rounded = joinWithArcs(corners, leastRadiusM);
    patchKinks(line, rounded, leastRadiusM);
    return rounded;
}

} // namespace kerbside
