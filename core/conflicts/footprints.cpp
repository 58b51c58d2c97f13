#include "core/conflicts/footprints.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

/// Allows for lane error, which is larger where a cab is shunting.
constexpr double marginM = 0.1;
constexpr double shuntingMarginM = 0.25;

/// Short where precision decides whether there is room to wait: in turns, bends and the mouths of roads.
double stepAt(const Lane& lane, double alongM, double curvature, bool fine)
{
    constexpr double mouthM = 10;
    constexpr double bend = 1.0 / 50;
    fine = fine || alongM < mouthM || alongM > lane.lengthM() - mouthM || std::abs(curvature) > bend;
    return fine ? 0.5 : 2;
}

/// The body points from its rear axle to its centre, so it lags the line in a bend and just after one.
double lagIn(double curvature, const CabSettings& cab)
{
    return std::asin(std::clamp(curvature * cab.wheelbaseM / 2, -0.9, 0.9));
}

/// The least and greatest lag with which a cab may come on to a lane.
std::pair<double, double> arrivingLags(LaneId id, const Graph& graph, const CabSettings& cab)
{
    const Lanes lanes(graph);
    std::pair<double, double> lags;
    const auto include = [&](const Lane& before) {
        const double reachM = std::min(cab.wheelbaseM, before.lengthM());
        const double turned =
            wrapAngle(before.waypoints.back().heading - before.at(before.lengthM() - reachM).heading);
        const double lag = lagIn(turned / std::max(reachM, 0.1), cab);
        lags = {std::min(lags.first, lag), std::max(lags.second, lag)};
    };
    if (lanes.edge(id)) {
        lanes.forEachEntry(id, [&](LaneId entry) {
            if (graph.turns[lanes.turn(entry)].kind != TurnKind::ThreePoint) {
                include(lanes[entry]);
            }
        });
    } else {
        include(lanes[lanes.before(id)]);
    }
    return lags;
}

/// Widens the footprints on each side by as much as a cab pulls in to that side, at any of the stops.
void allowForStops(std::vector<Footprint>& prints, std::span<const Stop> stops, const CabSettings& cab,
                   const Settings& settings)
{
    if (stops.empty()) {
        return;
    }
    std::vector<double> nearM(prints.size());
    std::vector<double> farM(prints.size());
    for (const Stop& stop : stops) {
        std::vector<double>& widerM = stop.farKerb ? farM : nearM;
        const double stopM = stop.lanePoint.alongM;
        const double nudgeM = std::max(stop.nudgeM - (cab.widthM - settings.cab.widthM) / 2, 0.0);
        PullIn arriving;
        arriving.aimAt(stopM, nudgeM, stopM, -cab.lengthM, cab);
        PullIn leaving = arriving;
        leaving.leave(stopM, prints.back().toM - stopM, cab);
        for (std::size_t i = 0; i < prints.size(); ++i) {
            const double alongM = prints[i].alongM();
            const PullIn::Offset offset = (alongM < stopM ? arriving : leaving).at(alongM);
            widerM[i] = std::max(widerM[i], offset.metres + std::abs(offset.slope) * cab.wheelbaseM / 2);
        }
    }
    for (std::size_t i = 0; i < prints.size(); ++i) {
        const double leftM = sideSign(settings.rules.driveOn) * (nearM[i] - farM[i]) / 2;
        prints[i].pos = prints[i].pos + prints[i].forward.left() * leftM;
        prints[i].halfWidthM += static_cast<float>((nearM[i] + farM[i]) / 2);
    }
}

/// Vehicles of every size get footprints for the same lengths of a lane.
std::vector<Footprint> footprintsFor(const CabSettings& cab, LaneId id, const Graph& graph,
                                     std::span<const Swerve> swerves)
{
    const Lanes lanes(graph);
    const Lane& lane = lanes[id];
    const TurnId turn = lanes.turn(id);
    const bool shunting = turn && graph.turns[turn].kind == TurnKind::ThreePoint;
    const double spareM = shunting ? shuntingMarginM : marginM;

    const auto [leastLag, mostLag] = arrivingLags(id, graph, cab);
    double lag = (leastLag + mostLag) / 2;
    double doubt = (mostLag - leastLag) / 2;
    double lastHeading = lane.waypoints.front().heading;
    double lastM = 0;
    double curvature = 0;
    std::size_t segment = 0;
    std::vector<Footprint> prints;
    // Enough for most turns, and for the mouths of an edge.
    prints.reserve(32);
    for (double fromM = 0; fromM < lane.lengthM();) {
        const double stepM = stepAt(lane, fromM, curvature, turn || !swerves.empty());
        const double toM = std::min(fromM + stepM, lane.lengthM());
        const double alongM = (fromM + toM) / 2;
        while (segment + 2 < lane.waypoints.size() && lane.waypoints[segment + 1].alongM <= alongM) {
            ++segment;
        }
        const Waypoint point = lane.at(alongM, segment);
        const PullIn::Offset offset = swervedOffset({}, swerves, alongM);
        const double heading = offset.slope == 0 ? point.heading : point.heading + std::atan(offset.slope);
        curvature = wrapAngle(heading - lastHeading) / std::max(alongM - lastM, 0.1);
        const double fading = std::exp((lastM - alongM) / (cab.wheelbaseM / 2));
        lag = mix(lagIn(curvature, cab), lag, fading);
        doubt *= fading;

        // The body also turns, and slips sideways, within the step.
        const double halfStepM = (toM - fromM) / 2;
        const double swingM =
            cab.lengthM / 2 * (doubt + std::abs(curvature) * halfStepM) + std::abs(lag) * halfStepM;
        prints.push_back({.pos = offset.metres == 0
                                     ? point.pos.xy()
                                     : point.pos.xy() + direction(point.heading).left() * offset.metres,
                          .forward = direction(shunting ? heading : heading - lag),
                          .z = static_cast<float>(point.pos.z),
                          .halfLengthM = static_cast<float>(cab.lengthM / 2 + halfStepM + spareM),
                          .halfWidthM = static_cast<float>(cab.widthM / 2 + swingM + spareM),
                          .fromM = static_cast<float>(fromM),
                          .toM = static_cast<float>(toM)});
        lastHeading = heading;
        lastM = alongM;
        fromM = toM;
    }
    return prints;
}

} // namespace

Box Footprint::bounds() const
{
    const Vec2 reach{std::abs(forward.x) * halfLengthM + std::abs(forward.y) * halfWidthM,
                     std::abs(forward.y) * halfLengthM + std::abs(forward.x) * halfWidthM};
    return {pos - reach, pos + reach};
}

Footprint footprintAround(std::span<const Footprint> prints)
{
    constexpr double roundingM = 0.001;
    const Footprint& middle = prints[prints.size() / 2];
    const auto seenFromMiddle = [&middle](Vec2 v) {
        return Vec2{middle.forward.dot(v), middle.forward.cross(v)};
    };
    Box all;
    for (Footprint print : prints) {
        print.pos = seenFromMiddle(print.pos - middle.pos);
        print.forward = seenFromMiddle(print.forward);
        const Box bounds = print.bounds();
        all.include(bounds.low);
        all.include(bounds.high);
    }
    return {.pos = middle.pos + middle.forward * all.centre().x + middle.forward.left() * all.centre().y,
            .forward = middle.forward,
            .halfLengthM = static_cast<float>(all.size().x / 2 + roundingM),
            .halfWidthM = static_cast<float>(all.size().y / 2 + roundingM)};
}

std::vector<CabSettings> largeVehiclesOn(LaneId id, const Streets& streets)
{
    const Lanes lanes(streets.graph);
    const EdgeId edge = lanes.edge(id);
    std::vector<CabSettings> sizes;
    for (const VehicleTypeId type :
         IdRange<VehicleTypeId>(streets.services ? streets.services->turns.size() : 0)) {
        const Table<TurnId, bool>& turns = streets.services->turns[type];
        const auto makes = [&turns](TurnId turn) { return turns[turn]; };
        if (!turns.empty() &&
            (edge ? std::ranges::any_of(streets.graph.edges[edge].entries, makes) : makes(lanes.turn(id)))) {
            sizes.push_back((*streets.services->fits)[type].type.size);
        }
    }
    return sizes;
}

std::vector<Footprint> footprintsOf(LaneId id, const Streets& streets, const ObstacleProbe& probe,
                                    std::span<const Stop> stops)
{
    const std::vector<Swerve> swerves = probe.swervesOn(Lanes(streets.graph)[id]);
    std::vector<Footprint> prints = footprintsFor(streets.settings.cab, id, streets.graph, swerves);
    allowForStops(prints, stops, streets.settings.cab, streets.settings);
    for (const CabSettings& size : largeVehiclesOn(id, streets)) {
        std::vector<Footprint> larger = footprintsFor(size, id, streets.graph, swerves);
        allowForStops(larger, stops, size, streets.settings);
        for (std::size_t i = 0; i < prints.size(); ++i) {
            // The second is the one that the rectangle is lined up with.
            const Footprint around = footprintAround(std::array{prints[i], larger[i]});
            prints[i] = {around.pos,        around.forward,  prints[i].z,  around.halfLengthM,
                         around.halfWidthM, prints[i].fromM, prints[i].toM};
        }
    }
    return prints;
}

} // namespace kerbside
