#include "core/runtime/fleet/rank_queues.h"

#include <algorithm>

namespace kerbside::runtime {

RankQueues::RankQueues(const Town& town, Jobs& jobs, Drivers& drivers, Decisions& decisions)
    : m_town(town), m_jobs(jobs), m_drivers(drivers), m_decisions(decisions), m_taken(town.ranks.size())
{
}

std::optional<Goal> RankQueues::join(VehicleId cab)
{
    // A bay is a cab's length.
    const TownVehicleType& type = m_town.types[m_jobs[cab].type];
    if (m_town.ranks.empty() || m_town.settings.fleet.idling != Idling::Ranks || !type.goesEverywhere()) {
        return std::nullopt;
    }
    std::ranges::fill(m_taken, 0);
    for (const std::optional<Place>& place : m_places) {
        if (place) {
            ++m_taken[place->rank];
        }
    }
    const Vec3 pos = m_drivers.sample(cab).pos;
    double leastM = std::numeric_limits<double>::max();
    for (std::uint32_t rank = 0; rank < m_town.ranks.size(); ++rank) {
        const std::vector<Stop>& bays = m_town.ranks[rank].bays;
        const double awayM = planDistance(pos, bays.back().pos);
        if (m_taken[rank] < bays.size() && awayM < leastM &&
            m_town.network.edges[bays.back().lanePoint.edge].reach == Reach::Served) {
            leastM = awayM;
            m_places[cab] = {rank, static_cast<std::uint32_t>(bays.size() - 1)};
        }
    }
    return m_places[cab] ? std::optional(Goal::parkingAt(m_town.ranks[m_places[cab]->rank].bays.back()))
                         : std::nullopt;
}

void RankQueues::clearIfInTheWay(VehicleId cab)
{
    if (!m_drivers.isInTheWay(cab)) {
        return;
    }
    const std::uint32_t rank = m_places[cab]->rank;
    for (const VehicleId id : m_places.ids()) {
        if (m_places[id] && m_places[id]->rank == rank && reachedM(id)) {
            m_places[id].reset();
            m_jobs[id].isQueuing = false;
            m_decisions.release(id);
        }
    }
}

std::optional<double> RankQueues::reachedM(VehicleId cab) const
{
    constexpr double overshootM = 1;
    const LanePoint bay = m_town.ranks[m_places[cab]->rank].bays[m_places[cab]->bay].lanePoint;
    const Sample sample = m_drivers.sample(cab);
    if (sample.edge != bay.edge || m_decisions.isPending(cab)) {
        return std::nullopt;
    }
    const double alongM = m_town.network.edges[bay.edge].lane.nearest(sample.pos.xy()).alongM;
    return alongM < bay.alongM + overshootM && (!m_drivers.isUnderWay(cab) || sample.turn)
               ? std::optional(alongM)
               : std::nullopt;
}

void RankQueues::moveUp(VehicleId cab, double alongM)
{
    Place& place = *m_places[cab];
    std::uint32_t ahead = 0;
    for (const VehicleId other : m_places.ids()) {
        const bool isInQueue = other != cab && m_places[other] && m_places[other]->rank == place.rank;
        ahead += isInQueue && reachedM(other).value_or(-1) > alongM ? 1 : 0;
    }
    m_jobs[cab].isQueuing = ahead > 0;
    if (ahead >= place.bay || !m_drivers.canBeSent(cab) || !m_decisions.canMakeAnother()) {
        return;
    }
    // Sent to a bay that it could no longer stop at, it would go round the block.
    const Stop& bay = m_town.ranks[place.rank].bays[ahead];
    const LanePoint from = m_drivers.opening(cab).from;
    if (from.edge == bay.lanePoint.edge && from.alongM <= bay.lanePoint.alongM) {
        place.bay = ahead;
        m_decisions.makeNow(cab, Goal::parkingAt(bay));
    }
}

void RankQueues::update(double now)
{
    constexpr double everyS = 0.5;
    if (m_town.ranks.empty()) {
        return;
    }
    const bool isDue = now >= m_movedUpAt + everyS;
    m_movedUpAt = isDue ? now : m_movedUpAt;
    for (const VehicleId cab : m_places.ids()) {
        if (m_places[cab] && !m_jobs[cab].isForHire()) {
            m_places[cab].reset();
            m_jobs[cab].isQueuing = false;
        } else if (m_places[cab] && isDue) {
            m_jobs[cab].isQueuing = false;
            if (const std::optional<double> alongM = reachedM(cab)) {
                moveUp(cab, *alongM);
            }
        }
    }
}

} // namespace kerbside::runtime
