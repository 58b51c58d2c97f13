#include "core/review/skip_detector.h"

#include "core/review/lane_walk.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr std::string_view skipped = "{vehicle} skips {size:.0f} m of its way from {road}.";

constexpr Fault shedRoadFault{
    "skip", "m", skipped,
    "It dropped waypoints that it never came near: it was given a new route in mid-road, or it counts every "
    "waypoint behind it as passed.",
    "Re-route only on reaching a junction, and count a waypoint as passed only within a gate distance."};

constexpr Fault snappedAheadFault{
    "skip", "m", skipped,
    "It snapped to the nearest waypoint of a new road, and the road's far end passes close by.",
    "Snap only to waypoints within a radius of the road's start."};

constexpr Fault cutAcrossFault{
    "skip", "m", skipped,
    "It left the road and joined it again further on, steering at a waypoint far ahead.",
    "Re-route only on reaching a junction, and count a waypoint as passed only within a gate distance."};

constexpr Fault jumpedFault{
    "skip", "m", "{vehicle} jumps {size:.0f} m from {road}.",
    "It was moved, not driven: a respawn, a reset of a stuck vehicle, or a pooled actor used again.",
    "Find what sets its position. Give a vehicle that is spawned again a new name in the log."};

/// Skips this close together are one, and their lengths add up.
constexpr double sameSkipS = 3;
constexpr double longestSkipM = 20'000;
/// A vehicle this near a lane is on it, whatever counts as off it.
constexpr double onLaneM = 3;

double odometerM(const Track& track)
{
    return track.drivenM + planDistance(track.rest.pos, track.now.pos);
}

/// How much shorter than its kerb-side lane a turn is by its shortest lane.
double shortCutM(const Graph& graph, TurnId turn)
{
    double savedM = 0;
    if (turn) {
        const Lanes lanes(graph);
        lanes.forEachLaneOf(turn, [&](LaneId lane) {
            savedM = std::max(savedM, graph.turns[turn].lane.lengthM() - lanes[lane].lengthM());
        });
    }
    return savedM;
}

} // namespace

double SkipDetector::skippedM(const ReviewContext& context, const Track& track) const
{
    // A turn is no part of a road, and one that doubles back has no sure place along it.
    const LanePoint from{m_anchor->spot.edge, std::max(m_anchor->spot.alongM, 0.0)};
    if (track.now.edge == from.edge && track.reading.alongM - from.alongM < context.limits.skipM) {
        return 0;
    }
    // Between samples that are far apart the vehicle may have gone round bends that the log does not show.
    const double seconds = track.now.t - track.before.t;
    const double speedMps = std::max(std::abs(track.now.speedMps), std::abs(track.before.speedMps));
    const double mostM =
        (1.5 * speedMps + context.bake.settings.cab.accelerationMps2 * seconds / 2) * seconds;
    const double drivenM = std::max(odometerM(track) - m_anchor->drivenM, mostM);

    if (const TurnId turn =
            track.now.edge == from.edge ? TurnId() : turnBetween(context.graph, from.edge, track.now.edge);
        turn && context.graph.edges[from.edge].lane.lengthM() - from.alongM +
                        context.graph.turns[turn].lane.lengthM() + track.reading.alongM - drivenM <
                    context.limits.skipM) {
        return 0;
    }
    const std::optional<double> alongM = laneDistanceM(context.graph, from, track.spot(), longestSkipM);
    if (!alongM && !context.evidence.edges) {
        return 0;
    }
    return alongM.value_or(context.graph.edges[from.edge].lane.lengthM() - from.alongM) - drivenM -
           shortCutM(context.graph, turnBetween(context.graph, from.edge, track.now.edge));
}

void SkipDetector::report(ReviewContext& context, const Fault& fault, const Snapshot& start, double t,
                          double lengthM)
{
    IncidentList& incidents = context.incidents;
    if (!m_incident || start.t - incidents[m_incident].endT > sameSkipS) {
        m_incident = incidents.open(fault, start);
    }
    incidents.extend(m_incident, t, incidents[m_incident].size + lengthM);
}

void SkipDetector::watch(ReviewContext& context, const Track& track)
{
    const bool believed = context.evidence.edges;
    if (track.fresh || track.jumped) {
        m_anchor.reset();
        const double jumpM = planDistance(track.before.pos, track.now.pos);
        if (jumpM >= context.limits.skipM) {
            const Sample& from = track.before;
            report(context, jumpedFault, {from.vehicle, from.t, from.pos, track.reading.believed, from.edge},
                   track.now.t, jumpM);
        }
    }
    const bool onLane = track.reading.errorM < onLaneM || context.strayM(track) < onLaneM;
    if (!onLane && !(believed && track.now.edge != track.before.edge)) {
        m_leftTheRoad = m_leftTheRoad || context.strayM(track) > track.reading.widthM;
        return;
    }
    // A matched track that keeps to the roads has skipped nothing, though it may take a turn that the graph
    // does not have. One that backs out through a junction comes to an edge that lies a long way round, going
    // forwards.
    const bool reverses = context.evidence.speeds && std::min(track.now.speedMps, track.before.speedMps) < 0;
    const bool backsOut = reverses && onLane && !m_leftTheRoad;
    if (m_anchor && (believed || m_leftTheRoad) && !backsOut) {
        if (const double lengthM = skippedM(context, track); lengthM >= context.limits.skipM) {
            const Fault& inBelief = onLane ? snappedAheadFault : shedRoadFault;
            const bool cutAcross = m_leftTheRoad && onLane;
            report(context, cutAcross ? cutAcrossFault : inBelief, m_anchor->snapshot, track.now.t, lengthM);
        }
    }
    m_anchor = {track.snapshot(), track.spot(), odometerM(track)};
    m_leftTheRoad = false;
}

} // namespace kerbside
