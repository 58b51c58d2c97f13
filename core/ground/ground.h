// What a game's traces would hit: the road decks, the ground beside them, and the obstacles that stand there.
#pragma once

#include "core/geometry/box_index.h"
#include "core/graph/graph.h"
#include "core/level/level.h"
#include "core/project/settings.h"

#include <memory>
#include <optional>
#include <vector>

namespace kerbside {

/// A vehicle that goes over an edge at least this high does not drive back up.
constexpr double leastDropM = 1;

/// A vehicle's body is a box this tall.
constexpr double roofM = 1.5;

/// Immutable, and safe to ask from several threads.
class Ground {
public:
    Ground(std::shared_ptr<const Level> level, std::shared_ptr<const Graph> graph);

    /// The height of the topmost road surface at a point between two heights.
    std::optional<double> deckAt(Vec2 point, double lowZ, double highZ) const;
    /// The height of the ground at a point on or beside a road at about `near.z`. It is that road's own
    /// `drop` below it or, where none is stated, as low as the lowest roads and doors nearby.
    double terrainAt(Vec3 nearby) const;
    /// How far a vehicle at `from` would fall by moving level to `to`: nothing where there is road there.
    double fallM(Vec3 from, Vec2 to) const;
    /// Those whose bases overlap an area as seen from above, in the level's order.
    std::vector<const Obstacle*> obstaclesIn(const Box& area) const;

private:
    /// A straight piece of road, or a junction as a disc with both ends at its middle.
    struct Slab {
        CentrePoint from;
        CentrePoint to;
        std::optional<double> fromDropM;
        std::optional<double> toDropM;
        bool junction = false;
        /// A tunnel says nothing of the ground above it.
        bool buried = false;

        double fractionAt(Vec2 point) const { return nearestFraction(from.pos.xy(), to.pos.xy(), point); }
        std::optional<double> dropAt(double fraction) const;
    };

    void addStretches();
    void addJunctions();
    double lowestNear(Vec2 point, const std::vector<std::size_t>& slabs) const;

    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Graph> m_graph;
    std::vector<Slab> m_slabs;
    BoxIndex m_slabIndex;
    BoxIndex m_doorIndex;
    BoxIndex m_obstacleIndex;
};

/// How far a body can move from its lane before its side reaches the road's edge. `side` is 1 for left and -1
/// for right.
double swerveRoomM(const Waypoint& point, double side, const Settings& settings);

/// OpenStreetMap has no heights, so its roads lie below zero only on the way through a tunnel.
bool isBuried(const Level& level, const Road& road, double z);

} // namespace kerbside
