// The traffic lights of a town as they change, by fixed times or by the traffic that calls for them.
#pragma once

#include "core/runtime/base/archive.h"
#include "core/runtime/network/network.h"

#include <array>

namespace kerbside::runtime {

class Signals {
public:
    explicit Signals(const LaneNetwork& network);

    /// Moves the lights on to a moment.
    void advance(double now);
    /// For when every driver has had a turn to call. It forgets the calls of the round before.
    void endRoundOfCalls();

    Light light(SignalId set, std::size_t group) const;
    /// Green for a turn that has no signal.
    Light light(TurnId turn) const;
    /// The least time for which a signalled turn will not be red, provided that its green is held.
    double secondsToRed(TurnId turn) const;

    /// A vehicle is coming to a signalled turn. With `holdsGreen` it is about to cross, so an actuated plan
    /// keeps the turn green for as long as it may.
    void call(TurnId turn, bool holdsGreen);

    /// Rises whenever any light changes.
    std::uint64_t revision() const { return m_revision; }

    void persist(Archive& archive) { archive(m_states, m_now, m_revision); }

private:
    enum class Phase : std::uint8_t { Green, Amber, AllRed };

    struct State {
        /// While the phase is green, the two are the same.
        std::uint32_t stage = 0;
        std::uint32_t nextStage = 0;
        Phase phase = Phase::Green;
        double since = 0;
        /// In this round of calls, and in the one before.
        std::array<SignalGroups, 2> called{};
        std::array<SignalGroups, 2> held{};

        void persist(Archive& archive)
        {
            archive(stage, nextStage, phase, since, called[0], called[1], held[0], held[1]);
        }
    };

    /// Takes one step to the next phase, if that is due.
    bool changeIfDue(const SignalPlan& plan, State& state) const;
    bool endActuatedGreen(const SignalPlan& plan, State& state) const;

    const LaneNetwork& m_network;
    Table<SignalId, State> m_states;
    double m_now = 0;
    std::uint64_t m_revision = 1;
};

} // namespace kerbside::runtime
