// Chooses the served network: of the sets of edges that all reach each other, the one that serves the most
// doors.
#pragma once

#include "core/geometry/box_index.h"
#include "core/graph/components.h"
#include "core/level/level.h"
#include "core/project/settings.h"

#include <optional>
#include <span>

namespace kerbside {

/// The level and the edges must outlive this.
class NetworkChoice {
public:
    NetworkChoice(const Level& level, const Table<EdgeId, Edge>& edges, const StopSettings& settings);

    /// The states of the component that has the most doors within walking distance of a road where cabs may
    /// stop. Of components with equally many, it takes the longest. All are false where no road leads back to
    /// itself.
    Table<StateId, bool> choose(const Moves& moves, const Table<TurnId, bool>& open);

    /// The least number of doors by which any choice so far was won, or nothing where none had a rival.
    std::optional<std::size_t> doorLead() const { return m_doorLead; }

private:
    /// Stops counting once it has `enough`.
    std::size_t doorsNear(std::span<const EdgeId> network, std::size_t enough);
    bool canWalk(Vec3 door, const Waypoint& from, const Waypoint& to) const;

    const Level& m_level;
    const Table<EdgeId, Edge>& m_edges;
    StopSettings m_settings;
    /// Built only where there is a choice to make.
    std::optional<BoxIndex> m_doors;
    /// For each door, the last call of `doorsNear` that counted it.
    std::vector<std::size_t> m_countedIn;
    std::size_t m_counts = 0;
    std::optional<std::size_t> m_doorLead;
};

} // namespace kerbside
