// One numbering for every lane of a graph: its edges, then its turns.
#pragma once

#include "core/graph/graph.h"

namespace kerbside {

using LaneId = Id<struct LaneTag>;

class Lanes {
public:
    explicit Lanes(const Graph& graph) : m_graph(&graph) {}

    std::size_t size() const { return m_graph->edges.size() + m_graph->turns.size(); }
    IdRange<LaneId> ids() const { return IdRange<LaneId>(size()); }
    static LaneId of(EdgeId edge) { return LaneId(edge.index()); }
    LaneId of(TurnId turn) const { return LaneId(m_graph->edges.size() + turn.index()); }

    /// Exactly one of these two refers to something.
    EdgeId edge(LaneId id) const
    {
        return id.index() < m_graph->edges.size() ? EdgeId(id.index()) : EdgeId();
    }
    TurnId turn(LaneId id) const { return edge(id) ? TurnId() : TurnId(id.index() - m_graph->edges.size()); }

    const Lane& operator[](LaneId id) const
    {
        return edge(id) ? m_graph->edges[edge(id)].lane : m_graph->turns[turn(id)].lane;
    }

    /// A loop or a three-point turn.
    bool turnsRound(LaneId id) const
    {
        const TurnKind kind = edge(id) ? TurnKind::Ahead : m_graph->turns[turn(id)].kind;
        return kind == TurnKind::Loop || kind == TurnKind::ThreePoint;
    }

    template <class Visit>
    void forEachNext(LaneId id, const Visit& visit) const
    {
        if (edge(id)) {
            for (const TurnId exit : m_graph->edges[edge(id)].exits) {
                visit(of(exit));
            }
        } else {
            visit(of(m_graph->turns[turn(id)].to));
        }
    }

private:
    const Graph* m_graph;
};

} // namespace kerbside
