#include "core/review/signal_log.h"

#include "core/runtime/network/lane_id.h"

#include <algorithm>
#include <numeric>

namespace kerbside {
namespace {

/// A vehicle may wait for a light this far back, where there is a junction to keep clear in between.
constexpr double furthestLineM = 36;
/// It takes this long to get going once its light is green.
constexpr double startingS = 3;

} // namespace

void SignalLog::add(std::span<const SignalChange> changes)
{
    if (!changes.empty() && m_lights.empty()) {
        m_lights = Table<TurnId, SignalChange>(m_graph.turns.size(), {.light = Light::Green});
    }
    m_pending.insert(m_pending.end(), changes.begin(), changes.end());
}

void SignalLog::advance(double t)
{
    for (; !m_pending.empty() && m_pending.front().t <= t + timeSlackS; m_pending.pop_front()) {
        m_lights[m_pending.front().turn] = m_pending.front();
    }
}

double SignalLog::redForS(TurnId turn, double t) const
{
    return isKnown() && m_lights[turn].light == Light::Red ? t - m_lights[turn].t : -1;
}

void SignalLog::findTurnsAhead(LaneId lane, double toGoM, std::vector<TurnId>& turns) const
{
    // Counting each lane as at least this long bounds the search in a knot of tiny ones.
    constexpr double shortestM = 3;
    const Lanes lanes(m_graph);
    if (toGoM > furthestLineM) {
        return;
    }
    lanes.forEachNext(lane, [&](LaneId next) {
        if (const TurnId turn = lanes.turn(next); turn && m_graph.turns[turn].signal) {
            turns.push_back(turn);
        } else {
            findTurnsAhead(next, toGoM + std::max(lanes[next].lengthM(), shortestM), turns);
        }
    });
}

double SignalLog::shareAtRed(const Track& track) const
{
    if (m_graph.signalSets.empty()) {
        return 0;
    }
    const LaneReading& reading = track.reading;
    std::vector<TurnId> turns;
    findTurnsAhead(reading.lane,
                   (reading.turn ? 0 : m_graph.edges[track.now.edge].lane.lengthM()) - reading.alongM, turns);
    double most = 0;
    for (const TurnId turn : turns) {
        const SignalPlan& plan = m_graph.signalSets[m_graph.turns[turn].signal].plan;
        const std::vector<double> waitsS = plan.waitsS(m_graph.turns[turn].signalGroup);
        if (isKnown()) {
            const SignalChange& shown = m_lights[turn];
            most = shown.light != Light::Green || track.now.t - shown.t < startingS ? 1 : most;
        } else if (!waitsS.empty()) {
            const bool isFirstRed = track.stoodS() <= std::ranges::max(waitsS) + startingS;
            most = std::max(most, isFirstRed ? 1 : std::reduce(waitsS.begin(), waitsS.end()) / plan.cycleS());
        }
    }
    return most;
}

} // namespace kerbside
