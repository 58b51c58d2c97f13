#include "core/review/skip_watch.h"

#include "core/review/lane_walk.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Skips this close together are one, and their lengths add up.
constexpr double sameSkipS = 3;
constexpr double longestSkipM = 20'000;
/// A vehicle this near a lane is on it, whatever counts as off it.
constexpr double onLaneM = 3;

double odometerM(const Track& track)
{
    return track.drivenM + planDistance(track.rest.pos, track.now.pos);
}

} // namespace

double SkipWatch::skippedM(const ReviewContext& context, const Track& track) const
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

    const std::optional<double> alongM = laneDistanceM(context.graph, from, track.spot(), longestSkipM);
    if (!alongM && !context.evidence.edges) {
        return 0;
    }
    return alongM.value_or(context.graph.edges[from.edge].lane.lengthM() - from.alongM) - drivenM;
}

void SkipWatch::report(ReviewContext& context, Fault fault, const Snapshot& start, double t, double lengthM)
{
    IncidentList& incidents = context.incidents;
    if (!m_incident || start.t - incidents[m_incident].endT > sameSkipS) {
        m_incident = incidents.open(fault, start);
    }
    incidents.extend(m_incident, t, incidents[m_incident].size + lengthM);
}

void SkipWatch::watch(ReviewContext& context, const Track& track)
{
    const bool believed = context.evidence.edges;
    if (track.fresh || track.jumped) {
        m_anchor.reset();
        const double jumpM = planDistance(track.before.pos, track.now.pos);
        if (jumpM >= context.limits.skipM) {
            const Sample& from = track.before;
            report(context, Fault::Jumped,
                   {from.vehicle, from.t, from.pos, track.reading.believed, from.edge}, track.now.t, jumpM);
        }
    }
    const bool onLane = track.reading.errorM < onLaneM || context.strayM(track) < onLaneM;
    if (!onLane && !(believed && track.now.edge != track.before.edge)) {
        m_leftTheRoad = m_leftTheRoad || context.strayM(track) > track.reading.waypoint->widthM;
        return;
    }
    // A matched track that keeps to the roads has skipped nothing, though it may take a turn that the graph
    // does not have.
    if (m_anchor && (believed || m_leftTheRoad)) {
        if (const double lengthM = skippedM(context, track); lengthM >= context.limits.skipM) {
            const Fault inBelief = onLane ? Fault::SnappedAhead : Fault::ShedRoad;
            const bool cutAcross = m_leftTheRoad && onLane;
            report(context, cutAcross ? Fault::CutAcross : inBelief, m_anchor->snapshot, track.now.t,
                   lengthM);
        }
    }
    m_anchor = {track.snapshot(), track.spot(), odometerM(track)};
    m_leftTheRoad = false;
}

} // namespace kerbside
