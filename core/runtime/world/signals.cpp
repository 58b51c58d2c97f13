#include "core/runtime/world/signals.h"

#include <algorithm>
#include <cmath>

namespace kerbside::runtime {
namespace {

/// An actuated green lasts at least this long, so that a queue has time to start.
constexpr double leastGreenS = 5;
/// Times that are summed from steps may fall this far short.
constexpr double clockSlackS = 1e-6;

} // namespace

Signals::Signals(const LaneNetwork& network) : m_network(network)
{
    for (const SignalSet& set : network.signalSets) {
        // A fixed-time plan has been running since the last start of its cycle.
        const double cycleS = set.plan.cycleS();
        m_states.add({.since = set.plan.actuated ? 0 : std::fmod(set.plan.offsetS, cycleS) - cycleS});
    }
    advance(0);
}

bool Signals::endActuatedGreen(const SignalPlan& plan, State& state) const
{
    const SignalStage& stage = plan.stages[state.stage];
    const bool isHeld = ((state.held[0] | state.held[1]) & stage.green) != 0;
    if (m_now + clockSlackS < state.since + (isHeld ? stage.greenS : std::min(stage.greenS, leastGreenS))) {
        return false;
    }
    // With nobody waiting at a red light, the green stays.
    for (std::size_t later = 1; later < plan.stages.size(); ++later) {
        const std::size_t next = (state.stage + later) % plan.stages.size();
        if ((plan.stages[next].green & (state.called[0] | state.called[1]) & ~stage.green) != 0) {
            state.nextStage = static_cast<std::uint32_t>(next);
            state.phase = Phase::Amber;
            state.since = m_now;
            return true;
        }
    }
    return false;
}

bool Signals::changeIfDue(const SignalPlan& plan, State& state) const
{
    if (state.phase == Phase::Green && plan.actuated) {
        return endActuatedGreen(plan, state);
    }
    const double betweenS = state.phase == Phase::Amber ? plan.amberS : plan.allRedS;
    const double endsAt =
        state.since + (state.phase == Phase::Green ? plan.stages[state.stage].greenS : betweenS);
    if (m_now + clockSlackS < endsAt) {
        return false;
    }
    state.since = endsAt;
    if (state.phase == Phase::Green) {
        state.nextStage = static_cast<std::uint32_t>((state.stage + 1) % plan.stages.size());
        state.phase = Phase::Amber;
    } else if (state.phase == Phase::Amber) {
        state.phase = Phase::AllRed;
    } else {
        state.stage = state.nextStage;
        state.phase = Phase::Green;
    }
    return true;
}

void Signals::advance(double now)
{
    m_now = now;
    for (const SignalId id : m_states.ids()) {
        State& state = m_states[id];
        while (changeIfDue(m_network.signalSets[id].plan, state)) {
            ++m_revision;
        }
    }
}

void Signals::endRoundOfCalls()
{
    for (State& state : m_states) {
        state.called = {0, state.called[0]};
        state.held = {0, state.held[0]};
    }
}

Light Signals::light(SignalId set, std::size_t group) const
{
    const State& state = m_states[set];
    const std::vector<SignalStage>& stages = m_network.signalSets[set].plan.stages;
    if ((stages[state.stage].green & groupBit(group)) == 0) {
        return Light::Red;
    }
    if ((stages[state.nextStage].green & groupBit(group)) != 0) {
        return Light::Green;
    }
    return state.phase == Phase::Amber ? Light::Amber : Light::Red;
}

Light Signals::light(TurnId turn) const
{
    const Turn& held = m_network.turns[turn];
    return held.signal ? light(held.signal, held.signalGroup) : Light::Green;
}

double Signals::secondsToRed(TurnId turn) const
{
    const Turn& held = m_network.turns[turn];
    const SignalPlan& plan = m_network.signalSets[held.signal].plan;
    const State& state = m_states[held.signal];
    if (const Light shown = light(turn); shown != Light::Green) {
        return shown == Light::Amber ? state.since + plan.amberS - m_now : 0;
    }
    double greenUntil = state.since + plan.stages[state.nextStage].greenS;
    if (state.phase != Phase::Green) {
        greenUntil += plan.allRedS + (state.phase == Phase::Amber ? plan.amberS : 0);
    }
    for (std::size_t later = 1; later <= plan.stages.size() && !plan.actuated; ++later) {
        const SignalStage& stage = plan.stages[(state.nextStage + later) % plan.stages.size()];
        if ((stage.green & groupBit(held.signalGroup)) == 0) {
            break;
        }
        greenUntil += plan.amberS + plan.allRedS + stage.greenS;
    }
    return std::max(greenUntil - m_now, 0.0) + plan.amberS;
}

void Signals::call(TurnId turn, bool holdsGreen)
{
    const Turn& held = m_network.turns[turn];
    State& state = m_states[held.signal];
    state.called[0] |= groupBit(held.signalGroup);
    state.held[0] |= holdsGreen ? groupBit(held.signalGroup) : 0;
}

} // namespace kerbside::runtime
