// Chooses a vehicle's lanes along a route, so that it changes lane seldom and where there is room.
#pragma once

#include "core/runtime/base/pool.h"
#include "core/runtime/town/town.h"

#include <array>

namespace kerbside::runtime {

struct LaneQuestion {
    /// The edge that the vehicle is on, and how much of it is left to change lane in.
    EdgeId edge;
    double roomM = 0;
    std::span<const Move> moves;
    /// For a route that ends at a stop: that stop's lane, and the room before the stop.
    std::optional<std::size_t> stopLane;
    double stopRoomM = 0;
    /// The vehicle has no other road to take, so it may make any turn from the kerb-side lane.
    bool mustTurn = false;
    /// A lane further on that is full.
    LaneId avoided;
};

/// Costs are in rough seconds of a driver's trouble.
class LanePlan {
public:
    LanePlan(const Town& town, const LaneQuestion& question, PoolAllocator<Move> pool);

    /// Of the whole route, for a vehicle that stays in a lane to the end of the first edge.
    double costOfStaying(std::size_t lane) const { return m_leaving.front().at(lane); }
    /// The same, with any changes that it should make on that edge.
    double costFrom(std::size_t lane) const { return costFrom(0, lane); }
    /// The way through a move, for a vehicle that is in a lane of the edge before that move.
    LaneId wayThrough(std::size_t move, std::size_t lane) const;

private:
    using Costs = std::array<float, mostLanes>;

    /// The edge before a move or, one past the last move, the edge at the end.
    EdgeId edgeAt(std::size_t step) const;
    double changeCost(std::size_t step, std::size_t from, std::size_t to) const;
    double costFrom(std::size_t step, std::size_t lane) const;
    /// Visits each way through a move, with the cost of that way and all that follows.
    template <class Visit>
    void forEachWay(std::size_t move, const Visit& visit) const;

    const Town& m_town;
    Lanes m_lanes;
    LaneQuestion m_question;
    /// For each edge, the cost of the rest from the end of each of its lanes.
    PoolList<Costs> m_leaving;
};

} // namespace kerbside::runtime
