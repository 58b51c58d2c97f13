#include "core/network/turns/turn_shape.h"

#include "core/geometry/connect.h"
#include "core/roads/road_rules.h"
#include "core/runtime/base/small_angles.h"

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

/// The part of one pass that a movement covers.
struct Leg {
    Pass pass;
    double fromM = 0;
    double toM = 0;
    std::size_t lane = 0;
};

using Legs = boost::container::small_vector<Leg, 2>;

Legs legsOf(const Layout& layout, const Movement& movement, const Setbacks& setbacks)
{
    Legs legs;
    for (const Pass pass : movement.passes) {
        const std::size_t lane = legs.empty() ? movement.fromLane : movement.toLane;
        legs.push_back({pass, 0, layout.lengthM(pass), std::min(lane, layout.laneCount(pass) - 1)});
    }
    legs.front().fromM = legs.front().toM - setbacks.endM(movement.from());
    legs.back().toM = setbacks.startM(movement.to());
    return legs;
}

/// The lanes that a movement follows, as spots a few metres apart, kinks and all.
using Guide = std::vector<LaneSpot>;

Guide guideAlong(const Layout& layout, const Legs& legs)
{
    constexpr double spacingM = 3.5;
    Guide guide;
    for (const Leg& leg : legs) {
        const int steps = static_cast<int>((leg.toM - leg.fromM) / spacingM + 0.6173) + 1;
        for (int step = 0; step <= steps; ++step) {
            guide.push_back(layout.laneAt(
                leg.pass, mix(leg.fromM, leg.toM, static_cast<double>(step) / steps), leg.lane));
        }
    }
    return guide;
}

/// How well a curve follows the guide between two of its spots.
struct Fit {
    double cost = 0;
    double strayM = 0;
    double outsideM = 0;
};

/// Gives up, with only the cost so far, once that is over `mostCost`.
Fit fitOf(const Curve& curve, const Guide& guide, std::size_t first, std::size_t last,
          double mostCost = infinite)
{
    // A metre of full lock costs about as much as a metre driven 0.7 m out of lane.
    constexpr double bendingWeight = 10;
    constexpr double stepM = 2;
    Fit fit;
    for (const Arc& arc : curve.arcs()) {
        fit.cost += bendingWeight * arc.curvature * arc.curvature * arc.lengthM;
    }
    const int steps = static_cast<int>(curve.lengthM() / stepM) + 2;
    double widthM = 0;
    for (std::size_t i = first; i < last; ++i) {
        widthM = std::max(widthM, guide[i].widthM);
    }
    for (int step = 1; step < steps && fit.cost <= mostCost; ++step) {
        const Vec2 point = curve.at(curve.lengthM() * step / steps).pos;
        double leastSquared = infinite;
        for (std::size_t i = first; i < last; ++i) {
            const Vec2 from = guide[i].pose.pos;
            const Vec2 to = guide[i + 1].pose.pos;
            const Vec2 gap = point - mix(from, to, nearestFraction(from, to, point));
            leastSquared = std::min(leastSquared, gap.dot(gap));
        }
        const double strayM = std::sqrt(leastSquared);
        fit.cost += strayM * strayM * curve.lengthM() / steps;
        fit.strayM = std::max(fit.strayM, strayM);
        fit.outsideM = std::max(fit.outsideM, strayM - widthM / 2);
    }
    return fit;
}

/// The chain of steerable curves, from spot to spot of the guide, that follows it most closely. With
/// `swingWide`, a link may swing out or loop, so there always is one.
std::optional<TurnShape> bestChain(const Guide& guide, double radiusM, bool swingWide)
{
    // Enough spots to bridge any one corner.
    constexpr std::size_t longestLink = 12;
    struct Step {
        double cost = infinite;
        std::size_t from = 0;
        TurnShape link;
    };
    std::vector<Step> steps(guide.size());
    steps[0].cost = 0;
    for (std::size_t to = 1; to < guide.size(); ++to) {
        for (std::size_t from = to; from-- > to - std::min(to, longestLink);) {
            if (steps[from].cost >= steps[to].cost) {
                continue;
            }
            std::optional<Curve> curve = gentleCurve(guide[from].pose, guide[to].pose, radiusM);
            if (!curve && swingWide) {
                curve = shortestCurve(guide[from].pose, guide[to].pose, radiusM);
            }
            if (!curve) {
                continue;
            }
            const Fit fit = fitOf(*curve, guide, from, to, steps[to].cost - steps[from].cost);
            if (const double cost = steps[from].cost + fit.cost; cost < steps[to].cost - 1e-6) {
                steps[to] = {cost, from, {std::move(*curve), fit.outsideM}};
            }
        }
    }
    if (steps.back().cost == infinite) {
        return std::nullopt;
    }
    std::vector<const TurnShape*> links;
    for (std::size_t at = guide.size() - 1; at > 0; at = steps[at].from) {
        links.insert(links.begin(), &steps[at].link);
    }
    TurnShape shape;
    for (const TurnShape* link : links) {
        shape.curve.append(link->curve);
        shape.outsideM = std::max(shape.outsideM, link->outsideM);
    }
    return shape;
}

/// The road at one point of a turn.
struct Surface {
    double alongM = 0;
    double z = 0;
    double widthM = 0;
    double kerbM = 0;
};

using Surfaces = boost::container::small_vector<Surface, 3>;

/// At the turn's ends and at each joint between. Roads that meet at different heights share the step.
Surfaces surfacesAlong(const Layout& layout, const Legs& legs)
{
    const auto surfaceOf = [](double alongM, const LaneSpot& a, const LaneSpot& b) {
        const double widthM = (a.widthM + b.widthM) / 2;
        return Surface{alongM, (a.z + b.z) / 2, widthM, (a.kerbM + b.kerbM) / 2};
    };
    const LaneSpot start = layout.laneAt(legs.front().pass, legs.front().fromM, legs.front().lane);
    Surfaces surfaces{surfaceOf(0, start, start)};
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const LaneSpot end = layout.laneAt(legs[i].pass, legs[i].toM, legs[i].lane);
        const LaneSpot next =
            i + 1 < legs.size() ? layout.laneAt(legs[i + 1].pass, 0, legs[i + 1].lane) : end;
        surfaces.push_back(surfaceOf(surfaces.back().alongM + legs[i].toM - legs[i].fromM, end, next));
    }
    return surfaces;
}

} // namespace

TurnShape shapeTurn(const Layout& layout, const Movement& movement, const Setbacks& setbacks,
                    const CabSettings& cab)
{
    // One curve through one joint cannot leave the road until it turns further than this.
    constexpr double plainAngle = fromDegrees(100);
    // A single curve that keeps this close to the lanes needs no improving.
    constexpr double inLaneM = 0.6;
    const double radiusM = steerableRadiusM(cab);
    const Legs legs = legsOf(layout, movement, setbacks);
    std::optional<Curve> direct =
        gentleCurve(layout.laneAt(legs.front().pass, legs.front().fromM, legs.front().lane).pose,
                    layout.laneAt(legs.back().pass, legs.back().toM, legs.back().lane).pose, radiusM);
    if (direct && legs.size() == 2 && direct->bend().turning < plainAngle) {
        return {std::move(*direct)};
    }
    const Guide guide = guideAlong(layout, legs);
    if (direct && fitOf(*direct, guide, 0, guide.size() - 1).strayM < inLaneM) {
        return {std::move(*direct)};
    }
    std::optional<TurnShape> shape = bestChain(guide, radiusM, false);
    return shape ? std::move(*shape) : *bestChain(guide, radiusM, true);
}

Lane layTurn(const Level& level, const Layout& layout, const Movement& movement, const Setbacks& setbacks,
             const Curve& curve, const Settings& settings)
{
    const Surfaces surfaces = surfacesAlong(layout, legsOf(layout, movement, setbacks));
    const std::vector<double> stations =
        curve.stations(0, curve.lengthM(), settings.roads.waypointSpacingM, waypointSagM);
    Lane lane;
    lane.waypoints.reserve(stations.size());
    std::size_t leg = 0;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const double alongM = surfaces.back().alongM * stations[i] / std::max(curve.lengthM(), 1e-9);
        while (leg + 2 < surfaces.size() && surfaces[leg + 1].alongM < alongM - 1e-6) {
            ++leg;
        }
        const Surface& a = surfaces[leg];
        const Surface& b = surfaces[leg + 1];
        const double fraction = std::clamp((alongM - a.alongM) / (b.alongM - a.alongM), 0.0, 1.0);

        const double beforeM = stations[i > 0 ? i - 1 : 0];
        const double sharpest = curve.bend(beforeM, stations[std::min(i + 1, stations.size() - 1)]).sharpest;
        const double radiusM = 1 / std::max(std::abs(sharpest), 1e-9);
        const Road& road = level.roads[layout.strips[movement.passes[leg].strip].road];
        const Pose pose = curve.at(stations[i]);
        lane.waypoints.push_back({
            .pos = atHeight(pose.pos, mix(a.z, b.z, fraction)),
            .heading = static_cast<float>(headingOf(pose.forward)),
            .curvature = static_cast<float>(i > 0 ? curve.bend(beforeM, stations[i]).sharpest : sharpest),
            .speedMps = static_cast<float>(std::min(roadSpeedMps(road, settings, radiusM),
                                                    std::sqrt(settings.cab.sidewaysMps2 * radiusM))),
            .widthM = static_cast<float>(mix(a.widthM, b.widthM, fraction)),
            .kerbM = static_cast<float>(mix(a.kerbM, b.kerbM, fraction)),
        });
    }
    lane.measure();
    return lane;
}

} // namespace kerbside
