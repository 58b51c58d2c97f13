// The boundary of an obstruction as short runs of wall, the corners that a walk turns at, and whether a
// straight leg of a walk touches a wall.
#pragma once

#include "core/walks/obstructions.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace kerbside {

/// A walk keeps this far from every wall. So it cannot slip between two houses that share a wall, or through
/// a sliver that a map has left between them.
constexpr double wallClearanceM = 0.25;

/// A few walls end to end. The run is a closed ring where its last point is its first.
struct WallRun {
    std::vector<Vec2> points;
    Box bounds;
    /// Its obstruction's position in the list of obstructions.
    std::size_t obstruction = 0;
    ObstructionKind kind = ObstructionKind::Building;
};

struct Boundary {
    /// The obstruction's rings less its gateways, and the sides of those gateways.
    std::vector<WallRun> walls;
    /// Of a building: the pieces of its rings that the gateways took out.
    std::vector<WallRun> archways;
};

Boundary boundaryOf(const Obstruction& obstruction, std::size_t index);

/// A point just clear of a wall's end, with the directions in which the clear line arrives and leaves.
struct WallCorner {
    Vec2 pos;
    Vec2 in;
    Vec2 out;

    /// A shortest walk only ever brushes past a corner, and never heads into its walls.
    bool isBrushedBy(Vec2 heading) const
    {
        constexpr double parallel = 1e-7;
        return heading.cross(in) * heading.cross(out) <= parallel * heading.dot(heading);
    }
};

/// All the points at which a shortest walk round this run alone could turn.
std::vector<WallCorner> cornersOf(const WallRun& run);

/// One straight part of a walk. It may have no length.
class WalkLeg {
public:
    WalkLeg(Vec2 from, Vec2 to)
        : m_from(from), m_lengthM(distance(from, to)),
          m_along(m_lengthM > 0 ? (to - from) * (1 / m_lengthM) : Vec2{1, 0}),
          m_bounds(Box{{std::min(from.x, to.x), std::min(from.y, to.y)},
                       {std::max(from.x, to.x), std::max(from.y, to.y)}}
                       .grown(wallClearanceM))
    {
    }

    /// With room for the clearance.
    const Box& bounds() const { return m_bounds; }
    double lengthM() const { return m_lengthM; }

    /// Roughly how far along the leg first comes too near one of the walls.
    std::optional<double> touchM(const WallRun& run) const;
    bool touches(const WallRun& run) const
    {
        return m_bounds.overlaps(run.bounds) && !liesBeside(run.bounds, m_from, m_along, wallClearanceM) &&
               touchesAWall(run);
    }

    /// How far along the leg it passes right through each of the walls that it does.
    std::vector<double> crossingsM(const WallRun& run) const;

private:
    /// A point as distances along the leg and to its left.
    Vec2 local(Vec2 point) const { return {m_along.dot(point - m_from), m_along.cross(point - m_from)}; }
    bool isBeyondReach(Vec2 a, Vec2 b) const;
    bool touchesAWall(const WallRun& run) const;
    std::optional<double> crossingM(Vec2 a, Vec2 b) const;
    std::optional<double> touchM(Vec2 a, Vec2 b) const;

    Vec2 m_from;
    double m_lengthM = 0;
    Vec2 m_along;
    Box m_bounds;
};

} // namespace kerbside
