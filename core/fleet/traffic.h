// Keeps each cab its distance behind those ahead of it on its way, and those merging into it.
#pragma once

#include "core/fleet/cab.h"

#include <cstdint>
#include <vector>

namespace kerbside {

class Traffic {
public:
    Traffic(const Graph& graph, const Settings& settings);

    /// Sets every cab's `trafficMps` from where they all are now.
    void sense(Cabs& cabs);

private:
    /// A cab on an edge, about to enter it, or just leaving it.
    struct Presence {
        VehicleId cab;
        EdgeId edge;
        /// Of its centre from the edge's start: negative before it.
        double alongM = 0;
        double speedMps = 0;
        /// The turn by which it enters, and how far it still is from that turn's start.
        TurnId entry;
        double toTurnM = 0;
        /// Others must make room for it.
        bool claims = true;
        /// The next presence on the same edge, counted from 1.
        std::uint32_t next = 0;
    };

    void place(VehicleId id, const Cab& cab);
    double speedBehindMps(const Presence& own, const Presence& ahead) const;

    const Graph& m_graph;
    const Settings& m_settings;
    std::vector<Presence> m_presences;
    Table<EdgeId, std::uint32_t> m_firstOn;
};

} // namespace kerbside
