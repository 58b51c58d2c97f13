// What a review knows of the lights, and whether one of them explains why a vehicle stands.
#pragma once

#include "core/review/track.h"

#include <deque>

namespace kerbside {

class SignalLog {
public:
    explicit SignalLog(const Graph& graph) : m_graph(graph) {}

    /// In time order, and no later than the samples of their moments.
    void add(std::span<const SignalChange> changes);
    /// Makes the changes up to a moment.
    void advance(double t);

    /// A run with no changes at all has not recorded its lights.
    bool isKnown() const { return !m_lights.empty(); }
    /// How long a turn's light has been red at `t`. Negative where it is not red, or is not known.
    double redForS(TurnId turn, double t) const;

    /// How much of the time that a vehicle has just stood for a light close ahead can explain, from 0 to 1.
    /// Where the lights are not known, that is all of the plan's longest red, and then the plan's share of
    /// red.
    double shareAtRed(const Track& track) const;

private:
    /// The signalled turns that a vehicle may be waiting for.
    void findTurnsAhead(LaneId lane, double toGoM, std::vector<TurnId>& turns) const;

    const Graph& m_graph;
    std::deque<SignalChange> m_pending;
    /// The latest change for each turn.
    Table<TurnId, SignalChange> m_lights;
};

} // namespace kerbside
