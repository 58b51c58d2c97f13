#include "core/runtime/fleet/hold_ups.h"

#include <algorithm>

namespace kerbside::runtime {
namespace {

constexpr double lookEveryS = 1;
constexpr double crawlingMps = 1;
/// A wait shorter than this is only giving way.
constexpr double briefS = 4;
/// A queue that has cleared is forgotten over about this long.
constexpr double memoryS = 90;
/// No wait counts for more, so that the costs along a route cannot overflow.
constexpr double longestS = 600;

Cost costOf(double seconds)
{
    return toCost({static_cast<std::int64_t>(1000 * std::min(seconds, longestS)), 0});
}

} // namespace

HoldUps::HoldUps(const LaneNetwork& network) : m_usualS(network.edges.size()), m_costs(network.edges.size())
{
    // Routes already allow for a light's mean delay, and must not depend on what it happens to show.
    constexpr double queueM = 40;
    const auto allow = [&](const auto& self, EdgeId id, double seconds, double reachM) -> void {
        m_usualS[id] = std::max(m_usualS[id], static_cast<float>(seconds));
        const Edge& edge = network.edges[id];
        for (const TurnId entry : edge.entries) {
            if (const double leftM = reachM - edge.lane.lengthM() - network.turns[entry].lane.lengthM() - 1;
                leftM > 0) {
                self(self, network.turns[entry].from, seconds, leftM);
            }
        }
    };
    for (const SignalSet& set : network.signalSets) {
        for (std::size_t group = 0; group < set.groups.size(); ++group) {
            for (const double seconds : set.plan.waitsS(group)) {
                allow(allow, set.groups[group].approach, seconds, queueM);
            }
        }
    }
    m_slow.reserve(m_costs.size());
}

void HoldUps::persist(Archive& archive)
{
    archive.sparse(m_costs, Cost{0});
    archive(m_slow, m_crawls, m_lookedAt);
}

void HoldUps::update(const Jobs& jobs, const Drivers& drivers, double now)
{
    const double sinceS = now - m_lookedAt;
    if (sinceS < lookEveryS) {
        return;
    }
    m_lookedAt = now;
    const double kept = std::exp(-sinceS / memoryS);
    std::erase_if(m_slow, [&](EdgeId edge) {
        const double seconds = toTravel(m_costs[edge.index()]).seconds() * kept;
        m_costs[edge.index()] = seconds < briefS / 2 ? 0 : costOf(seconds);
        return m_costs[edge.index()] == 0;
    });
    for (const VehicleId id : m_crawls.ids()) {
        const Sample sample = drivers.sample(id);
        Crawl& crawl = m_crawls[id];
        if (crawl.edge != sample.edge) {
            crawl = {sample.edge};
        }
        if (std::abs(sample.speedMps) > crawlingMps || drivers.isParked(id) || !jobs[id].isPresent) {
            continue;
        }
        crawl.seconds += sinceS;
        if (const double heldS = crawl.seconds - m_usualS[crawl.edge]; heldS > briefS) {
            Cost& cost = m_costs.at(crawl.edge.index());
            if (cost == 0) {
                m_slow.push_back(crawl.edge);
            }
            cost = std::max(cost, costOf(heldS));
        }
    }
}

double HoldUps::secondsOn(std::span<const EdgeId> edges) const
{
    Cost total = 0;
    for (const EdgeId edge : edges) {
        total += m_costs[edge.index()];
    }
    return toTravel(total).seconds();
}

} // namespace kerbside::runtime
