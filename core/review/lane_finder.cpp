#include "core/review/lane_finder.h"

#include <algorithm>
#include <limits>

namespace kerbside {

LaneFinder::LaneFinder(const Graph& graph)
{
    constexpr std::size_t segmentsPerPiece = 8;
    std::vector<Box> boxes;
    const auto add = [&](const Lane& lane, EdgeId edge, TurnId turn) {
        const std::size_t segments = lane.waypoints.size() - 1;
        for (std::size_t first = 0; first < segments; first += segmentsPerPiece) {
            m_pieces.push_back({&lane, edge, turn, first, std::min(first + segmentsPerPiece, segments)});
            Box& box = boxes.emplace_back();
            for (std::size_t i = first; i <= m_pieces.back().end; ++i) {
                box.include(lane.waypoints[i].pos.xy());
            }
        }
    };
    for (const EdgeId id : graph.edges.ids()) {
        add(graph.edges[id].lane, id, {});
    }
    for (const TurnId id : graph.turns.ids()) {
        add(graph.turns[id].lane, graph.turns[id].to, id);
    }
    for (const ExtraLane& extra : graph.extraLanes) {
        add(extra.lane, extra.turn ? graph.turns[extra.turn].to : extra.edge, extra.turn);
    }
    m_index = BoxIndex(boxes);
}

NearLane LaneFinder::nearestOn(const Piece& piece, Vec2 point)
{
    const std::vector<Waypoint>& points = piece.lane->waypoints;
    double leastSquared = std::numeric_limits<double>::max();
    std::size_t segment = piece.first;
    double fraction = 0;
    for (std::size_t i = piece.first; i < piece.end; ++i) {
        const double along = nearestFraction(points[i].pos.xy(), points[i + 1].pos.xy(), point);
        const Vec2 apart = mix(points[i].pos.xy(), points[i + 1].pos.xy(), along) - point;
        if (apart.dot(apart) < leastSquared) {
            leastSquared = apart.dot(apart);
            segment = i;
            fraction = along;
        }
    }
    const Waypoint& from = points[segment];
    const Waypoint& to = points[segment + 1];
    const double alongM =
        mix<double>(from.alongM, to.alongM, fraction) - (piece.turn ? piece.lane->lengthM() : 0);
    return {{piece.edge, alongM},
            piece.turn,
            std::sqrt(leastSquared),
            mix(from.pos.z, to.pos.z, fraction),
            (to.pos - from.pos).xy().unit(),
            mix(from.pos, to.pos, fraction).xy()};
}

void LaneFinder::find(Vec2 point, double radiusM, std::vector<NearLane>& found) const
{
    found.clear();
    m_index.search(Box::around(point, radiusM), m_hits);
    const Piece* previous = nullptr;
    for (const std::size_t hit : m_hits) {
        const Piece& piece = m_pieces[hit];
        const NearLane nearby = nearestOn(piece, point);
        if (nearby.distanceM > radiusM) {
            continue;
        }
        const bool samePass = previous && previous->lane == piece.lane && previous->end == piece.first;
        if (!samePass) {
            found.push_back(nearby);
        } else if (nearby.distanceM < found.back().distanceM) {
            found.back() = nearby;
        }
        previous = &piece;
    }
}

double LaneFinder::distanceM(Vec2 point, double radiusM) const
{
    std::vector<NearLane> found;
    find(point, radiusM, found);
    return found.empty() ? std::numeric_limits<double>::infinity()
                         : std::ranges::min(found, {}, &NearLane::distanceM).distanceM;
}

} // namespace kerbside
