// Finds why a piece of road is off the served network.
#pragma once

#include "core/geometry/box_index.h"
#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/project/settings.h"

#include <span>

namespace kerbside {

struct CutOffCause {
    /// For `Problem::cause`.
    std::string code;
    /// A sentence, and what the designer can do.
    std::string explanation;
    std::string advice;
    std::optional<std::array<Vec3, 2>> at;
    std::optional<double> gapM;
};

/// The level and the graph must outlive it.
class CauseFinder {
public:
    CauseFinder(const Level& level, const Graph& graph, const RuleSettings& rules);

    /// True for each edge that is off the served network only because the map seems to end.
    const Table<EdgeId, bool>& cutOffByLikelyBounds() const { return m_cutOffByLikelyBounds; }
    /// For edges that meet each other, and are all a trap or all an island.
    CutOffCause causeOf(std::span<const EdgeId> piece) const;

private:
    /// A dead end, and the nearest spot of a road that it fails to meet.
    struct Miss {
        JunctionId end;
        RoadId road;
        RoadId missed;
        Vec3 target;
        double gapM = 0;
    };

    std::optional<CutOffCause> mapEdge(std::span<const EdgeId> piece) const;
    std::optional<CutOffCause> closedTurn(std::span<const EdgeId> piece) const;
    std::optional<CutOffCause> closedRoad(std::span<const EdgeId> piece) const;
    std::optional<Miss> nearestMiss(std::span<const EdgeId> piece) const;
    std::optional<Miss> missBetween(StretchId ending, StretchId other) const;
    CutOffCause causeOf(const Miss& miss) const;
    bool isServed(const Stretch& stretch) const;

    const Level& m_level;
    const Graph& m_graph;
    const RuleSettings& m_rules;
    Table<EdgeId, bool> m_cutOffByLikelyBounds;
    /// All but the U-turns, which are most of them.
    std::vector<ClosedTurn> m_closedTurns;
    std::vector<Box> m_stretchBoxes;
    BoxIndex m_stretches;
};

} // namespace kerbside
