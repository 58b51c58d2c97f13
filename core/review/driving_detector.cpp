#include "core/review/driving_detector.h"

#include "core/base/units.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr std::string_view traceRoadOnly =
    "Make the ground trace ignore vehicles, or take the height from the route.";
constexpr std::string_view onAnother =
    "Its ground trace hits another vehicle or a prop, and takes that for the road.";

constexpr Fault startedOffLaneFault{
    "off-lane", "m", driftedFault.message,
    "It began away from the edge that it believes it is on. An edge index may have been left at its "
    "default.",
    "Set each vehicle's edge and waypoint from where it spawns."};

constexpr Fault laneLeftBehindFault{
    "off-lane", "m", driftedFault.message,
    "It took a new edge before it reached the junction, and heads straight for it.",
    "Re-route only on reaching a junction, and pass a waypoint only when near it."};

constexpr Fault climbFault{"climb", "m", "{vehicle} rises {size:.1f} m above its lane on {road}.", onAnother,
                           traceRoadOnly};

constexpr Fault pitchFault{"climb", "degrees",
                           "{vehicle} climbs {size:.0f} degrees more steeply than {road}.", onAnother,
                           traceRoadOnly};

constexpr Fault fallFault{
    "fall", "m", "{vehicle} falls {size:.1f} m below its lane on {road}, for {seconds}.",
    "Its ground trace starts from the vehicle, misses the deck and finds the ground below.",
    "Anchor the ground trace on the route's height, not on the vehicle's."};

constexpr Fault sidewaysFault{
    "sideways", "degrees", "{vehicle} faces {size:.0f} degrees from its travel on {road}, for {seconds}.",
    "Setting its rotation wiped the mesh's correction, or the log's yaw has another zero or sense.",
    "Put the correction on a child of the moving actor, or export the mesh facing forwards. Check "
    "log.yawUnit."};

constexpr Fault backwardsFault{"sideways", "degrees", "{vehicle} drives tail first on {road}, for {seconds}.",
                               "Its mesh faces backwards, or the log's yaw has another zero or sense.",
                               "Turn the mesh on a child of the moving actor. Check log.yawUnit."};

constexpr Fault wrongWayFault{
    "wrong-way", "m", "{vehicle} drives {size:.0f} m against the direction of {road}.",
    "It follows the edge's waypoints backwards, or its route ignores a one-way road.",
    "Route over directed edges, and follow waypoints in their exported order."};

constexpr Fault wrongSideFault{
    "wrong-way", "m", "{vehicle} drives {size:.0f} m on the wrong side of {road}.",
    "Its lane offset has the wrong sign, as when a left-handed frame is not flipped, or rules.driveOn is "
    "wrong.",
    "Follow the exported lane waypoints, which already lie on the driving side. Check rules.driveOn."};

constexpr Fault speedingFault{
    "speeding", "%", "{vehicle} is up to {size:.0f}% over its lane's speed on {road}, for {seconds}.",
    "It ignores the waypoints' speeds, brakes too late for them, or reads them in another unit.",
    "Brake ahead for the slowest waypoint within stopping distance, and check the unit of speed."};

constexpr Fault mischargeFault{
    "mischarge", "minor units", "{vehicle} {detail}.",
    "The charge is worked out again from the drive, or by another formula than the quote.",
    "Keep the quote with the ride and charge that. Use the exported fare function for both."};

constexpr double never = std::numeric_limits<double>::max();
/// Further than any shunt or any half of an orbit.
constexpr double manoeuvreM = 15;
/// A body whose origin is off its centre swings sideways by this much in a sharp turn.
constexpr double pivotM = 6;
/// A stride over more ground than this may have gone round a corner.
constexpr double longestStrideM = 25;

const Fault& offLaneFault(const ReviewContext& context, const Track& track)
{
    if (!context.evidence.edges) {
        return driftedFault;
    }
    if (track.fresh) {
        return startedOffLaneFault;
    }
    return track.before.edge == track.now.edge ? driftedFault : laneLeftBehindFault;
}

/// Something in the way that a vehicle would cross the road to pass.
bool hasSomethingToPass(const ReviewContext& context, const Track& track)
{
    constexpr double passingM = 30;
    const auto isNear = [&track](Vec3 pos) { return (pos - track.now.pos).length() < passingM; };
    const auto standsInItsLane = [&](VehicleId id) {
        const Track& other = context.tracks[id];
        return &other != &track && other.now.edge == track.now.edge && other.stoodS() > 1 &&
               isNear(other.now.pos);
    };
    const auto isOnItsRoad = [&](const Obstacle& obstacle) {
        return isNear(obstacle.pos) &&
               context.graph.edges[track.now.edge].lane.nearest(obstacle.pos.xy()).distanceM <
                   obstacle.radiusM + context.bake.settings.cab.widthM / 2;
    };
    return std::ranges::any_of(context.present, standsInItsLane) ||
           std::ranges::any_of(context.bake.level->obstacles, isOnItsRoad);
}

/// Most of its body is over the middle of a two-way road, and it has not said that it means to be there.
bool isAcrossTheMiddle(const ReviewContext& context, const Track& track)
{
    const LaneReading& point = track.reading;
    const double toMiddleM = point.widthM / 2 - point.kerbM;
    const double overM = -context.kerbwardsM(track) - toMiddleM;
    if (overM < context.bake.settings.cab.widthM / 4 || overM > point.widthM / 2 || toMiddleM < 0.5 ||
        track.reading.errorM < toMiddleM) {
        return false;
    }
    return context.graph.edges[track.now.edge].opposite &&
           (context.evidence.edges || context.strayM(track) > toMiddleM / 2) &&
           (context.evidence.offsets || !hasSomethingToPass(context, track));
}

void watchPayment(ReviewContext& context, const Track& track)
{
    const std::optional<Payment>& paid = track.now.payment;
    if (!paid || paid->charge == paid->quote) {
        return;
    }
    const FareSettings& fare = context.bake.settings.fare;
    const IncidentId id = context.incidents.open(
        mischargeFault, track.snapshot(),
        fmt::format("charges {} for a ride quoted at {}", fare.show(paid->charge), fare.show(paid->quote)));
    context.incidents.extend(id, track.now.t, static_cast<double>(std::abs(paid->charge - paid->quote)));
}

} // namespace

void DrivingDetector::Stint::see(ReviewContext& context, const Track& track, const Fault& fault,
                                 std::optional<double> size, double holdS)
{
    // A stride that took longer than this began with a wait, which is no part of the episode.
    constexpr double longestStrideS = 3;
    const Stride& stride = *track.stride;
    const double leastM = &fault == &sidewaysFault ? pivotM : manoeuvreM;
    lengthM += stride.lengthM;
    const Snapshot start = track.now.t - stride.from.t < longestStrideS ? stride.from : track.snapshot();
    episode.see(context.incidents, fault, start, track.now.t, size.value_or(lengthM),
                lengthM < leastM ? never : holdS);
}

void DrivingDetector::Stint::miss()
{
    episode.miss();
    lengthM = 0;
}

void DrivingDetector::watch(ReviewContext& context, const Track& track)
{
    if (track.fresh) {
        *this = {};
    }
    watchLane(context, track);
    watchHeight(context, track);
    watchSpeed(context, track);
    watchPayment(context, track);
    if (track.stride && track.stride->lengthM < longestStrideM) {
        watchHeading(context, track);
        watchSide(context, track);
    }
}

void DrivingDetector::watchLane(ReviewContext& context, const Track& track)
{
    const ReviewSettings& limits = context.limits;
    if (track.reading.errorM < limits.offLaneM || context.strayM(track) < limits.offLaneM) {
        m_offLane.miss();
        return;
    }
    m_offLane.see(context.incidents, offLaneFault(context, track), track.snapshot(), track.now.t,
                  track.reading.errorM, limits.offLaneS);
}

/// A vehicle that cuts across country may pass under a bridge, and has not fallen from it.
bool DrivingDetector::hasJoinedItsRoad(const ReviewContext& context, const Track& track)
{
    const bool rematched =
        !context.evidence.edges && track.now.edge != track.before.edge && m_offLane.isRecent(track.now.t);
    if (rematched || !ReviewContext::isByItsRoad(track)) {
        m_toJoinM = manoeuvreM;
    } else if (std::abs(track.now.pos.z - track.reading.believed.z) < context.limits.heightM) {
        m_toJoinM = 0;
    } else if (track.stride && track.stride->direction.dot(track.reading.forward) > aligned &&
               !m_offLane.isRecent(track.now.t)) {
        m_toJoinM -= track.stride->lengthM;
    }
    return m_toJoinM <= 0;
}

void DrivingDetector::watchHeight(ReviewContext& context, const Track& track)
{
    const ReviewSettings& limits = context.limits;
    const double aboveM = context.evidence.heights && hasJoinedItsRoad(context, track)
                              ? track.now.pos.z - track.reading.believed.z
                              : 0;
    if (aboveM >= limits.heightM) {
        m_climb.see(context.incidents, climbFault, track.snapshot(), track.now.t, aboveM, 0);
    } else {
        m_climb.miss();
    }
    if (-aboveM >= limits.heightM) {
        m_fall.see(context.incidents, fallFault, track.snapshot(), track.now.t, -aboveM, 0);
    } else {
        m_fall.miss();
    }
    watchPitch(context, track, aboveM);
}

/// Noise can tilt one stride, but does not also lift the vehicle half-way to the limit of height. A steep
/// stride is held back for a while, so that a vehicle that goes on rising is reported once, for its height.
void DrivingDetector::watchPitch(ReviewContext& context, const Track& track, double aboveM)
{
    constexpr double heldBackS = 3;
    const bool lifted = aboveM > context.limits.heightM / 2;
    if (m_climb.isOn()) {
        m_steep.reset();
    } else if (m_steep && (!lifted || track.now.t - m_steep->from.t > heldBackS)) {
        m_pitch.see(context.incidents, pitchFault, m_steep->from, track.now.t, m_steep->degrees, 0);
        m_pitch.miss();
        m_steep.reset();
    } else if (!m_steep && lifted && track.stride) {
        const Stride& stride = *track.stride;
        const double laneRiseM = track.reading.believed.z - stride.from.believed.z;
        const double degrees = toDegrees(std::atan2(stride.riseM - laneRiseM, stride.lengthM));
        if (degrees >= context.limits.pitchDeg) {
            m_steep = {stride.from, degrees};
        }
    }
}

void DrivingDetector::watchSpeed(ReviewContext& context, const Track& track)
{
    // At walking pace, a share of the limit is less than a log's noise.
    constexpr double leastOverMps = 0.6;
    const double limitMps = track.reading.limitMps;
    const double overMps = std::abs(track.now.speedMps) - limitMps;
    // A speed that was measured over longer than this is a mean of the bends and the straights between.
    constexpr double longestMeasureS = 1.5;
    const bool isKnown = context.evidence.speeds || track.now.t - track.before.t < longestMeasureS;
    // A track that is matched to each road that it cuts across is not bound by their speeds.
    const bool isBound =
        ReviewContext::isByItsRoad(track) && (context.evidence.edges || !m_offLane.isRecent(track.now.t));
    if (overMps < leastOverMps || overMps * 100 < context.limits.speedingPercent * limitMps || !isKnown ||
        !isBound) {
        m_speeding.miss();
        return;
    }
    m_speeding.see(context.incidents, speedingFault, track.snapshot(), track.now.t, 100 * overMps / limitMps,
                   context.limits.speedingS);
}

void DrivingDetector::watchHeading(ReviewContext& context, const Track& track)
{
    if (!context.evidence.headings) {
        return;
    }
    const ReviewSettings& limits = context.limits;
    const double offDeg = toDegrees(std::abs(wrapAngle(track.stride->heading - track.stride->course)));
    if (std::min(offDeg, 180 - offDeg) >= limits.sidewaysDeg) {
        m_sideways.see(context, track, sidewaysFault, offDeg, limits.sidewaysS);
    } else {
        m_sideways.miss();
    }
    const bool saysItReverses = context.evidence.speeds && track.now.speedMps < 0;
    if (180 - offDeg < limits.sidewaysDeg && !saysItReverses && !context.isShunting(track)) {
        m_backwards.see(context, track, backwardsFault, offDeg, limits.sidewaysS);
    } else {
        m_backwards.miss();
    }
}

void DrivingDetector::watchSide(ReviewContext& context, const Track& track)
{

    const double withLane = track.stride->direction.dot(track.reading.forward);
    const bool onItsRoad = track.reading.errorM < track.reading.widthM - track.reading.kerbM;
    const bool reverses = context.evidence.speeds && track.now.speedMps < 0;
    if (withLane < -aligned && onItsRoad && !reverses && !context.isShunting(track)) {
        m_wrongWay.see(context, track, wrongWayFault, std::nullopt, context.limits.wrongWayS);
    } else {
        m_wrongWay.miss();
    }
    if (track.reading.turn) {
        return;
    }
    if (withLane > aligned && isAcrossTheMiddle(context, track)) {
        m_wrongSide.see(context, track, wrongSideFault, std::nullopt, context.limits.wrongWayS);
    } else {
        m_wrongSide.miss();
    }
}

} // namespace kerbside
