// How long vehicles have lately been held up on each edge, so that others can be sent round the queue.
#pragma once

#include "core/driving/drivers.h"

#include <span>
#include <vector>

namespace kerbside {

class HoldUps {
public:
    HoldUps(const Graph& graph, std::size_t vehicles);

    /// Looks at the fleet once a second.
    void update(const Drivers& drivers, double now);

    /// By edge index.
    std::span<const Cost> costs() const { return m_costs; }
    double secondsOn(std::span<const EdgeId> edges) const;

private:
    struct Crawl {
        EdgeId edge;
        double seconds = 0;
    };

    std::vector<Cost> m_costs;
    /// The edges whose cost is not zero.
    std::vector<EdgeId> m_slow;
    Table<VehicleId, Crawl> m_crawls;
    double m_lookedAt = 0;
};

} // namespace kerbside
