// How long vehicles have lately been held up on each edge, so that others can be sent round the queue.
#pragma once

#include "core/runtime/driving/drivers.h"
#include "core/runtime/fleet/job.h"

#include <span>
#include <vector>

namespace kerbside::runtime {

class HoldUps {
public:
    explicit HoldUps(const LaneNetwork& network);

    /// For a vehicle that is new in its slot.
    void enrol(VehicleId vehicle) { m_crawls.renew(vehicle, {}); }

    /// Looks at the fleet once a second.
    void update(const Jobs& jobs, const Drivers& drivers, double now);

    /// By edge index.
    std::span<const Cost> costs() const { return m_costs; }
    double secondsOn(std::span<const EdgeId> edges) const;

    void persist(Archive& archive);

private:
    struct Crawl {
        EdgeId edge;
        double seconds = 0;

        void persist(Archive& archive) { archive(edge, seconds); }
    };

    /// For each edge, the wait that is no hold-up.
    Table<EdgeId, float> m_usualS;
    std::vector<Cost> m_costs;
    /// The edges whose cost is not zero.
    std::vector<EdgeId> m_slow;
    Table<VehicleId, Crawl> m_crawls;
    double m_lookedAt = 0;
};

} // namespace kerbside::runtime
