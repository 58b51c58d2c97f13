#include "core/review/right_of_way.h"

#include "core/review/lane_walk.h"

#include <algorithm>

namespace kerbside {
namespace {

/// The most that a driver leaves between bumpers in a queue, with room to pull out round what is ahead.
constexpr double queueGapM = 10;
/// A vehicle this near the end of its edge is waiting at the junction.
constexpr double holdingLineM = 15;
/// A driver gives way to traffic this far off: some five seconds of a main road.
constexpr double approachingM = 60;
/// A standing vehicle this near a junction's middle may be waiting at it too.
constexpr double atJunctionM = 25;
constexpr double passingM = 80;

} // namespace

std::optional<double> RightOfWay::gapAheadM(const Track& track, const Track& other) const
{
    // A vehicle of the two's mean size stands as far from its like as these do from each other.
    const CabSettings cab{.lengthM = (m_context.sizeOf(track).lengthM + m_context.sizeOf(other).lengthM) / 2,
                          .widthM = (m_context.sizeOf(track).widthM + m_context.sizeOf(other).widthM) / 2};
    const double reachM = cab.lengthM + queueGapM;
    const Vec2 apart = (other.now.pos - track.now.pos).xy();
    if (apart.dot(apart) > reachM * reachM || std::abs(other.now.pos.z - track.now.pos.z) > deckGapM) {
        return std::nullopt;
    }
    const bool onLane = track.reading.errorM < m_context.limits.offLaneM;
    if (onLane && other.reading.errorM < m_context.limits.offLaneM) {
        const std::optional<double> alongM =
            laneDistanceM(m_context.graph, track.spot(), other.spot(), reachM);
        const bool merging =
            track.reading.turn && other.reading.turn && track.reading.turn != other.reading.turn;
        if (alongM && *alongM > 0 && *alongM < reachM && !merging && !isInNextLane(track, other)) {
            return *alongM - cab.lengthM;
        }
    }
    // A lane may bend away from what lies further in front of the bonnet than this.
    constexpr double bonnetGapM = 4;
    const Vec2 forward = onLane ? track.reading.forward : direction(track.now.heading);
    const Vec2 facing = direction(other.now.heading);
    const double along = std::abs(forward.dot(facing));
    const double across = std::abs(forward.cross(facing));
    const double gapM = forward.dot(apart) - (cab.lengthM * (1 + along) + cab.widthM * across) / 2;
    const bool inLine =
        std::abs(forward.cross(apart)) < (cab.widthM * (1 + along) + cab.lengthM * across) / 2;
    const double furthestM =
        onLane && std::abs(track.reading.waypoint->curvature) > 0.01 ? bonnetGapM : queueGapM;
    return inLine && forward.dot(apart) > cab.widthM / 2 && gapM < furthestM ? std::optional(gapM)
                                                                             : std::nullopt;
}

bool RightOfWay::isInNextLane(const Track& track, const Track& other)
{
    return track.now.edge == other.now.edge && !track.reading.turn && !other.reading.turn &&
           track.reading.lane != other.reading.lane;
}

bool RightOfWay::mayMergeBehind(const Track& track, const Track& other) const
{
    const double aheadM = other.reading.alongM - track.reading.alongM;
    return isInNextLane(track, other) && aheadM > 0 && aheadM < 2 * (m_context.longestM + queueGapM);
}

VehicleId RightOfWay::leaderOf(const Track& track) const
{
    VehicleId leader;
    double leastM = queueGapM;
    for (const VehicleId id : m_context.abreastOf(track, m_context.longestM + queueGapM)) {
        const std::optional<double> gapM =
            id == track.now.vehicle ? std::nullopt : gapAheadM(track, m_context.tracks[id]);
        if (gapM && *gapM < leastM) {
            leader = id;
            leastM = *gapM;
        }
    }
    return leader;
}

VehicleId RightOfWay::standingAheadOf(const Track& track) const
{
    constexpr double standingMps = 0.5;
    VehicleId nearest;
    double leastM = approachingM;
    for (const VehicleId id : m_context.abreastOf(track, approachingM)) {
        const Track& other = m_context.tracks[id];
        const Vec3 apart = other.now.pos - track.now.pos;
        if (&other == &track || std::abs(other.now.speedMps) > standingMps || apart.length() >= leastM) {
            continue;
        }
        const bool isInFront = apart.length() < atJunctionM && std::abs(apart.z) < deckGapM &&
                               apart.xy().unit().dot(direction(track.now.heading)) > aligned;
        if (isInFront || laneDistanceM(m_context.graph, track.spot(), other.spot(), approachingM) > 0.0) {
            nearest = id;
            leastM = apart.length();
        }
    }
    return nearest;
}

JunctionId RightOfWay::junctionAt(const Track& track) const
{
    const Edge& edge = m_context.graph.edges[track.now.edge];
    if (!ReviewContext::isByItsRoad(track)) {
        return {};
    }
    if (track.reading.turn) {
        return edge.from;
    }
    return edge.lane.lengthM() - track.reading.alongM < holdingLineM ? edge.to : JunctionId();
}

bool RightOfWay::mayGiveWay(const Track& track, const Track& other, bool otherMoves) const
{

    const JunctionId junction = junctionAt(track);
    if (!junction) {
        return false;
    }
    const Vec3 apart = other.now.pos - m_context.graph.junctions[junction].pos;
    if (otherMoves) {
        return apart.length() < approachingM;
    }
    const JunctionId theirs = junctionAt(other);
    return theirs == junction || (theirs && apart.length() < atJunctionM);
}

bool RightOfWay::fillsAnExit(const Track& track, const Track& other) const
{
    const JunctionId junction = junctionAt(track);
    if (!junction || planDistance(track.now.pos, other.now.pos) > approachingM ||
        !ReviewContext::isByItsRoad(other)) {
        return false;
    }
    const Graph& graph = m_context.graph;
    if (graph.edges[other.now.edge].from == junction) {
        return other.reading.alongM < holdingLineM &&
               (other.now.edge != track.now.edge || other.reading.alongM > track.reading.alongM);
    }
    // Junctions with no room to wait between them are crossed as one.
    return laneDistanceM(graph, track.spot(), other.spot(), 2 * atJunctionM).value_or(0) > 0;
}

bool RightOfWay::competes(const Track& track, const Track& other)
{
    if (!ReviewContext::isByItsRoad(track) || !ReviewContext::isByItsRoad(other)) {
        return true;
    }
    const Edge& own = m_context.graph.edges[track.now.edge];
    const Edge& theirs = m_context.graph.edges[other.now.edge];
    const auto isAnEnd = [&own](JunctionId junction) { return junction == own.from || junction == own.to; };
    return isAnEnd(theirs.from) || isAnEnd(theirs.to) || fillsAnExit(track, other) ||
           sharesNarrows(track, other, Motion::Moving);
}

void RightOfWay::startLook(bool withNarrows)
{
    if (withNarrows && !m_narrows) {
        m_narrows.emplace(m_context.bake);
    }
    m_narrowsOf.assign(m_narrows ? m_context.tracks.size() : 0, std::nullopt);
}

bool RightOfWay::sharesNarrows(const Track& track, const Track& other, Motion motion)
{
    // A driver waits within this distance of the way in, and needs room this far beyond the way out.
    constexpr double wayInM = 8;
    constexpr double wayOutM = 15;
    if (!m_narrows || !ReviewContext::isByItsRoad(track) || !ReviewContext::isByItsRoad(other)) {
        return false;
    }
    const auto narrowsOf = [this](const Track& one, Motion own) -> const Near& {
        std::optional<Near>& known = m_narrowsOf[one.now.vehicle.index()];
        if (!known) {
            const double aheadM = own == Motion::Moving ? approachingM / 2 : wayInM;
            known = {m_narrows->around(one, 0, wayInM),
                     m_narrows->around(one, wayOutM, own == Motion::Held ? 0 : aheadM)};
        }
        return *known;
    };
    const std::vector<RegionId>& wanted = narrowsOf(track, Motion::Waiting).wanted;
    return !wanted.empty() &&
           std::ranges::find_first_of(wanted, narrowsOf(other, motion).taken) != wanted.end();
}

const Obstacle* RightOfWay::obstacleAhead(const Track& track) const
{
    const CabSettings& cab = m_context.sizeOf(track);
    const Vec2 forward = direction(track.now.heading);
    for (const Obstacle& obstacle : m_context.bake.level->obstacles) {
        const Vec3 apart = obstacle.pos - track.now.pos;
        const double aheadM = forward.dot(apart.xy());
        if (aheadM > 0 && aheadM < cab.lengthM + queueGapM && apart.z < deckGapM &&
            apart.z + obstacle.heightM > 0 &&
            std::abs(forward.cross(apart.xy())) < obstacle.radiusM + cab.widthM / 2) {
            return &obstacle;
        }
    }
    return nullptr;
}

bool RightOfWay::isPassing(const Track& track, const Track& other)
{
    return (other.now.pos - track.now.pos).length() < passingM;
}

} // namespace kerbside
