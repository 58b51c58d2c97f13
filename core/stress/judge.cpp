#include "core/stress/judge.h"

#include "core/base/units.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// A vehicle that is crossing its lane more steeply than this is not back on it.
constexpr double alongLane = fromDegrees(45);

/// A waypoint that has moved this far is the next one.
constexpr double movedOnM = 5;

/// Cut corners let the waypoint gain a little on the vehicle, so its lead is forgiven at this rate.
constexpr double forgivenMps = 1;

/// No run is waited for longer than this, plus a few times what the edge should take.
constexpr double patienceS = 60;
constexpr double slowness = 4;

} // namespace

Judge::Judge(const Bake& bake, EdgeId edge, std::size_t entry) : m_bake(bake), m_edge(edge), m_entry(entry) {}

StressFailure Judge::failureAt(const Sample& sample, std::string kind, std::string message) const
{
    return {m_edge, m_entry, std::move(kind), sample.t, sample.pos, std::move(message)};
}

void Judge::watchLane(const Sample& sample)
{
    const Graph& graph = *m_bake.graph;
    const ReviewSettings& review = m_bake.settings.review;
    const Edge& edge = graph.edges[m_edge];
    // What the driver believes counts only near the end, or one that starts on the wrong edge would pass.
    const double toEndM = planDistance(sample.pos, edge.lane.waypoints.back().pos);
    const bool goesOn = (sample.edge != m_edge || sample.turn) && toEndM < review.skipM;
    const bool standsAtEnd = sample.t > 1 && sample.speedMps == 0 && toEndM < m_bake.settings.cab.lengthM;
    m_reachedEnd = m_reachedEnd || goesOn || standsAtEnd;
    // Where road off the served network gives out, there is no more lane to get back to.
    m_back = m_back || (standsAtEnd && edge.reach != Reach::Served);

    const Lane& believed = sample.turn ? graph.turns[sample.turn].lane : graph.edges[sample.edge].lane;
    const Lane& lane = m_reachedEnd ? believed : edge.lane;
    const Waypoint nearest = lane.at(lane.nearest(sample.pos.xy()).alongM);
    const Vec2 meant = nearest.pos.xy() + direction(nearest.heading).left() * sample.offsetM;
    const double errorM = distance(sample.pos.xy(), meant);
    if (!m_back) {
        m_back = errorM <= stressBackM && std::abs(wrapAngle(sample.heading - nearest.heading)) <= alongLane;
        if (!m_back && !m_strayed && sample.t >= stressBackS) {
            m_strayed = failureAt(
                sample, "off-lane",
                errorM > stressBackM
                    ? fmt::format("It was still {:.1f} m from its lane after {:g} s.", errorM, stressBackS)
                    : fmt::format("It was not facing along its lane after {:g} s.", stressBackS));
        }
        return;
    }
    const double belowM = nearest.pos.z - sample.pos.z;
    m_belowS =
        errorM <= stressBackM && belowM > review.heightM && m_last ? m_belowS + sample.t - m_last->t : 0;
    if (!m_strayed && m_belowS > review.offLaneS) {
        m_strayed = failureAt(sample, "fall", fmt::format("It drove on {:.1f} m below its lane.", belowM));
    }
    m_offLaneS = errorM > review.offLaneM && m_last ? m_offLaneS + sample.t - m_last->t : 0;
    if (!m_strayed && m_offLaneS > review.offLaneS) {
        m_strayed = failureAt(sample, "off-lane", fmt::format("It left its lane by {:.1f} m.", errorM));
    }
}

void Judge::watchMotion(const Sample& sample, const Sample& last, Vec3 aim)
{
    const ReviewSettings& review = m_bake.settings.review;
    const double drivenM = planDistance(last.pos, sample.pos);
    m_movedAt = drivenM > 0 ? sample.t : m_movedAt;
    m_shedM =
        std::max(0.0, m_shedM + planDistance(m_lastAim, aim) - drivenM - forgivenMps * (sample.t - last.t));
    m_turned += wrapAngle(sample.heading - last.heading);
    if (planDistance(m_turnedAbout, aim) > movedOnM) {
        m_turned = 0;
        m_turnedAbout = aim;
    }
    if (std::abs(m_turned) >= 2 * pi * review.orbitTurns) {
        m_failure =
            failureAt(sample, "orbit",
                      fmt::format("It circled {:g} times without reaching its waypoint.", review.orbitTurns));
    } else if (m_shedM > review.skipM) {
        m_failure = failureAt(
            sample, "skip",
            fmt::format("It gave up over {:g} m of waypoints that it had not driven.", review.skipM));
    } else if (sample.t - m_movedAt >= review.stallS) {
        m_failure = failureAt(sample, "stall", fmt::format("It stood still for {:g} s.", review.stallS));
    }
}

void Judge::watch(const Sample& sample, Vec3 aim)
{
    if (m_failure) {
        return;
    }
    watchLane(sample);
    if (m_last) {
        watchMotion(sample, *m_last, aim);
    } else {
        m_turnedAbout = aim;
    }
    m_last = sample;
    m_lastAim = aim;

    const double longestS = patienceS + slowness * m_bake.graph->edges[m_edge].lane.seconds();
    if (!m_failure && m_strayed && ((m_back && m_reachedEnd) || sample.t > longestS)) {
        m_failure = m_strayed;
    } else if (!m_failure && !hasPassed() && sample.t > longestS) {
        m_failure = failureAt(
            sample, "stall", fmt::format("It had not reached the end of the edge after {:.0f} s.", longestS));
    }
}

} // namespace kerbside
