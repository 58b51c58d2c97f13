// The roads that the host has closed and the lanes that stay blocked, and which ways remain.
#pragma once

#include "core/runtime/base/pool.h"
#include "core/runtime/driving/drivers.h"
#include "core/runtime/network/saved_values.h"
#include "core/runtime/town/town.h"

namespace kerbside::runtime {

/// A lane on which no cab can get past one of the host's obstacles.
struct BlockedLane {
    std::int64_t obstacle = 0;
    LaneId lane;
    /// As far as a cab's centre can get.
    double alongM = 0;

    void persist(Archive& archive) { archive(obstacle, lane, alongM); }
};

/// The open network is the largest set of states that still all reach each other. Vehicles keep to it.
class Closures {
public:
    Closures(const Town& town, Pool& pool);

    bool isClosed(RoadId road) const { return m_closedRoads[road] != 0; }
    void setClosed(RoadId road, bool closed);
    std::span<const BlockedLane> blockedLanes() const { return m_blocked; }
    /// These two take effect at the next `refresh`. A lane that the obstacle already blocks is left as it is.
    void block(const BlockedLane& blocked);
    template <class IsGone>
    void unblockIf(const IsGone& isGone)
    {
        m_isStale = std::erase_if(m_blocked, isGone) > 0 || m_isStale;
    }

    void refresh();
    /// Rises whenever the ways that remain have changed.
    std::uint64_t revision() const { return m_revision; }

    /// While nothing is closed or blocked, the rest need not be asked.
    bool isAnyShut() const { return m_isAnyShut; }
    /// For a Router. A move is barred only where there is a better one, so a vehicle that is shut in can
    /// still be routed out through a closed road.
    std::span<const std::uint8_t> barredMoves() const
    {
        return m_isAnyShut ? std::span(m_barred) : std::span<const std::uint8_t>();
    }
    bool bars(StateId from, TurnId turn) const;
    /// From the end of this state's edge, the open network can be reached.
    bool leadsOut(StateId state) const { return !m_isAnyShut || (m_marks[state] & reachesRoot) != 0; }
    bool isOnOpenNetwork(EdgeId edge) const;
    /// How far a vehicle must reverse from the start of an edge to reach one that is open and leads out. It
    /// is zero on such an edge, and absent where there is no way or it is too long.
    std::optional<int> metresBack(EdgeId edge) const;
    /// Nothing stands in the way of reversing along the whole lane, which must be an edge's or a turn's own.
    bool isClear(LaneId lane) const { return !m_isAnyShut || m_shut[lane] == 0; }
    /// The same goal or, where that is off the open network, the nearest stop that is on it.
    Goal reachable(const Goal& goal) const;

    void persist(Archive& archive);

private:
    static constexpr std::uint8_t reachedFromRoot = 1;
    static constexpr std::uint8_t reachesRoot = 2;
    static constexpr std::uint8_t bothWays = reachedFromRoot | reachesRoot;
    /// In metres. A cab that reversed any further would be a stranger sight than one that waited.
    static constexpr std::uint8_t tooFarBack = 200;

    bool isOpen(TurnId turn) const;
    void survey();
    std::size_t markFrom(StateId root);
    void markOpenNetwork();
    void measureWaysBack();

    const Town& m_town;
    Table<RoadId, std::uint8_t> m_closedRoads;
    PoolList<BlockedLane> m_blocked;
    bool m_isStale = false;
    std::uint64_t m_revision = 0;

    /// The rest follow from those above.
    bool m_isAnyShut = false;
    Table<LaneId, std::uint8_t> m_shut;
    Table<StateId, std::uint8_t> m_marks;
    std::vector<std::uint8_t> m_barred;
    Table<EdgeId, std::uint8_t> m_metresBack;
    std::vector<StateId> m_queue;
};

} // namespace kerbside::runtime
