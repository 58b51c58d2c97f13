#include "core/review/red_light_detector.h"

#include "core/review/lane_walk.h"

namespace kerbside {
namespace {

constexpr Fault redLightFault{
    "red-light", "s", "{vehicle} crosses the stop line on {road}, {size:.1f} s after its light turned red.",
    "It does not read the signals, or it sets off on amber when it is too far from the line.",
    "Stop at the line unless the light is green, or is amber and too near to stop for."};

} // namespace

void RedLightDetector::watch(ReviewContext& context, const Track& track)
{
    const Graph& graph = context.graph;
    if (!context.signalLog.isKnown()) {
        return;
    }
    if (track.fresh || track.jumped) {
        *this = {};
    }
    const auto isBeyondLine = [&](EdgeId edge) {
        const Waypoint& line = graph.edges[edge].lane.waypoints.back();
        return (track.now.pos - line.pos).xy().dot(direction(line.heading)) > 0;
    };
    if (m_approach && !m_crossing && isBeyondLine(m_approach)) {
        m_crossing =
            Snapshot{track.now.vehicle, track.now.t, track.now.pos, track.reading.believed, m_approach};
        for (const TurnId exit : graph.edges[m_approach].exits) {
            // It crossed at some moment since its last sample, so the light must have been red by then.
            if (const double redS = context.signalLog.redForS(exit, track.before.t); redS >= 0) {
                m_redForS.emplace_back(exit, redS);
            }
        }
    }
    if (m_crossing && track.now.edge != m_approach) {
        const TurnId taken = turnBetween(graph, m_approach, track.now.edge);
        for (const auto& [turn, redS] : m_redForS) {
            if (turn == taken) {
                context.incidents.extend(context.incidents.open(redLightFault, *m_crossing), track.now.t,
                                         redS);
            }
        }
        *this = {};
    }
    // A road may bend, so that only its last few metres lie square to its line.
    constexpr double nearLineM = 40;
    const Edge& edge = graph.edges[track.now.edge];
    if (graph.junctions[edge.to].control == Control::Signals &&
        edge.lane.lengthM() - track.reading.alongM < nearLineM && !isBeyondLine(track.now.edge) &&
        (!m_approach || m_crossing || !track.reading.turn)) {
        *this = {};
        m_approach = track.now.edge;
    }
}

} // namespace kerbside
