// Finds the lanes and turns that pass near a point.
#pragma once

#include "core/geometry/box_index.h"
#include "core/graph/graph.h"

#include <vector>

namespace kerbside {

/// The nearest point of one lane. A lane that passes twice has two.
struct NearLane {
    /// In a turn, the edge that it enters and a negative distance.
    LanePoint spot;
    TurnId turn;
    double distanceM = 0;
    double z = 0;
    /// The direction of travel.
    Vec2 forward;
    Vec2 pos;
};

/// Not for use from two threads at once.
class LaneFinder {
public:
    explicit LaneFinder(const Graph& graph);

    /// Replaces `found` with all that come within `radiusM`, as seen from above.
    void find(Vec2 point, double radiusM, std::vector<NearLane>& found) const;
    /// Infinite where none comes within `radiusM`.
    double distanceM(Vec2 point, double radiusM) const;

private:
    /// A few segments in a row.
    struct Piece {
        const Lane* lane = nullptr;
        EdgeId edge;
        TurnId turn;
        std::size_t first = 0;
        std::size_t end = 0;
    };

    static NearLane nearestOn(const Piece& piece, Vec2 point);

    std::vector<Piece> m_pieces;
    BoxIndex m_index;
    mutable std::vector<std::size_t> m_hits;
};

} // namespace kerbside
