// One numbering for every lane of a graph: its edges' kerb-side lanes, its turns, and then its extra lanes.
#pragma once

#include "core/runtime/network/network.h"

#include <algorithm>

namespace kerbside {

/// Of one edge.
constexpr std::size_t mostLanes = 16;

/// How many changes of lane a driver can count on making in a length of clear road.
inline int laneChangesIn(double clearM)
{
    constexpr double eachM = 18;
    return static_cast<int>(std::clamp(clearM / eachM, 0.0, double{mostLanes}));
}

class Lanes {
public:
    explicit Lanes(const LaneNetwork& network) : m_network(&network) {}

    std::size_t size() const { return firstExtra() + m_network->extraLanes.size(); }
    IdRange<LaneId> ids() const { return IdRange<LaneId>(size()); }

    /// The kerb-side lane.
    static LaneId of(EdgeId edge) { return LaneId(edge.index()); }
    /// The turn's own lane, from kerb to kerb.
    LaneId of(TurnId turn) const { return LaneId(m_network->edges.size() + turn.index()); }

    std::size_t count(EdgeId edge) const { return m_network->edges[edge].outerLanes.size() + 1; }
    /// `number` counts from 0 at the kerb.
    LaneId of(EdgeId edge, std::size_t number) const
    {
        return number == 0 ? of(edge) : m_network->edges[edge].outerLanes.at(number - 1);
    }

    /// Exactly one of these two refers to something.
    EdgeId edge(LaneId id) const
    {
        if (id.index() < m_network->edges.size()) {
            return EdgeId(id.index());
        }
        return isExtra(id) ? extra(id).edge : EdgeId();
    }
    TurnId turn(LaneId id) const
    {
        if (isExtra(id)) {
            return extra(id).turn;
        }
        return edge(id) ? TurnId() : TurnId(id.index() - m_network->edges.size());
    }

    /// The number of the lane that a turn leaves, and of the one that it enters. For a lane of an edge, both
    /// are its own number.
    std::size_t fromLane(LaneId id) const { return isExtra(id) ? extra(id).fromLane : 0; }
    std::size_t toLane(LaneId id) const { return isExtra(id) ? extra(id).toLane : 0; }

    /// For a lane of a turn, the lanes that it joins.
    LaneId before(LaneId id) const { return of(m_network->turns[turn(id)].from, fromLane(id)); }
    LaneId after(LaneId id) const { return of(m_network->turns[turn(id)].to, toLane(id)); }

    const Lane& operator[](LaneId id) const
    {
        if (id.index() < m_network->edges.size()) {
            return m_network->edges[EdgeId(id.index())].lane;
        }
        return isExtra(id) ? extra(id).lane : m_network->turns[turn(id)].lane;
    }

    /// The distance along one lane of an edge that is abreast of a distance along another.
    double abreastM(LaneId from, double alongM, LaneId to) const
    {
        return from == to ? alongM : (*this)[from].abreastM(alongM, (*this)[to]);
    }

    /// A loop or a three-point turn.
    bool turnsRound(LaneId id) const
    {
        const TurnKind kind = edge(id) ? TurnKind::Ahead : m_network->turns[turn(id)].kind;
        return kind == TurnKind::Loop || kind == TurnKind::ThreePoint;
    }

    /// Visits each LaneTurn of a turn.
    template <class Visit>
    void forEachWayThrough(TurnId id, const Visit& visit) const
    {
        const std::vector<LaneTurn>& listed = m_network->turns[id].laneTurns;
        if (listed.empty()) {
            visit(LaneTurn{.lane = of(id)});
        }
        std::ranges::for_each(listed, visit);
    }

    /// Whether a turn can be made from the lane with that number.
    bool startsFrom(TurnId id, std::size_t number) const
    {
        bool found = false;
        forEachWayThrough(id, [&](const LaneTurn& way) { found = found || way.fromLane == number; });
        return found;
    }

    /// Visits the lanes of a turn: its own, whether or not that is a lane turn, and then any others.
    template <class Visit>
    void forEachLaneOf(TurnId id, const Visit& visit) const
    {
        visit(of(id));
        for (const LaneTurn& way : m_network->turns[id].laneTurns) {
            if (way.lane != of(id)) {
                visit(way.lane);
            }
        }
    }

    template <class Visit>
    void forEachNext(LaneId id, const Visit& visit) const
    {
        if (!edge(id)) {
            visit(after(id));
            return;
        }
        for (const TurnId exit : m_network->edges[edge(id)].exits) {
            forEachLaneOf(exit, [&](LaneId next) {
                if (fromLane(next) == toLane(id)) {
                    visit(next);
                }
            });
        }
    }

    /// For a lane of an edge, visits the lanes of the turns that lead into it.
    template <class Visit>
    void forEachEntry(LaneId id, const Visit& visit) const
    {
        for (const TurnId entry : m_network->edges[edge(id)].entries) {
            forEachLaneOf(entry, [&](LaneId earlier) {
                if (toLane(earlier) == fromLane(id)) {
                    visit(earlier);
                }
            });
        }
    }

private:
    std::size_t firstExtra() const { return m_network->edges.size() + m_network->turns.size(); }
    bool isExtra(LaneId id) const { return id.index() >= firstExtra(); }
    const ExtraLane& extra(LaneId id) const { return m_network->extraLanes.at(id.index() - firstExtra()); }

    const LaneNetwork* m_network;
};

} // namespace kerbside
