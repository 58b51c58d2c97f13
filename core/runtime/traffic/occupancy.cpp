#include "core/runtime/traffic/occupancy.h"

#include <algorithm>

namespace kerbside::runtime {

Occupancy::Occupancy(std::size_t lanes, const ConflictMap& map, double spacingM, Pool& pool)
    : m_map(map), m_spacingM(spacingM), m_pool(pool), m_onLane(lanes, PoolList<Presence>(pool)),
      m_shared(lanes)
{
}

void Occupancy::clear(VehicleId id)
{
    for (const Presence& presence : m_ofCab[id].presences) {
        unlist(presence);
    }
    m_ofCab[id] = {};
}

void Occupancy::persist(Archive& archive)
{
    archive.sparse(m_onLane, PoolList<Presence>());
    archive.sparse(m_shared, std::uint8_t{0});
    archive(m_ofCab);
}

void Occupancy::list(const Presence& presence)
{
    PoolList<Presence>& listed = m_onLane[presence.lane];
    if (listed.size() == 1) {
        m_shared[presence.lane] = 1;
        ++m_ofCab[listed.front().cab].onSharedLanes;
    }
    m_ofCab[presence.cab].onSharedLanes += m_shared[presence.lane];
    listed.push_back(presence);
}

void Occupancy::unlist(const Presence& presence)
{
    PoolList<Presence>& listed = m_onLane[presence.lane];
    std::erase_if(listed, [&presence](const Presence& one) {
        return one.cab == presence.cab && one.fromM == presence.fromM;
    });
    m_ofCab[presence.cab].onSharedLanes -= m_shared[presence.lane];
    if (listed.empty()) {
        // Memory then follows the number of cabs, and not the size of the town.
        PoolList<Presence>(m_pool).swap(listed);
    } else if (listed.size() == 1) {
        m_shared[presence.lane] = 0;
        --m_ofCab[listed.front().cab].onSharedLanes;
    }
}

void Occupancy::leaveLane(VehicleId id, double fromM, double goneM)
{
    PoolList<Presence>& presences = m_ofCab[id].presences;
    while (!presences.empty() && presences.back().fromM >= fromM && !presences.back().isLeaving) {
        Presence last = presences.back();
        unlist(last);
        presences.pop_back();
        if (last.fromM == fromM) {
            last.goneM = goneM;
            last.isLeaving = true;
            presences.push_back(last);
            list(last);
        }
    }
}

void Occupancy::relist(VehicleId id, const Cab& cab, double lookToM)
{
    Listing& listing = m_ofCab[id];
    PoolList<Presence>& presences = listing.presences;
    if (listing.revision != cab.revision) {
        listing.revision = cab.revision;
        while (!presences.empty() && !presences.back().isLeaving &&
               presences.back().fromM >= cab.course.leg().fromM) {
            unlist(presences.back());
            presences.pop_back();
        }
    }
    while (!presences.empty() && presences.front().goneM < cab.course.odometerM()) {
        unlist(presences.front());
        presences.erase(presences.begin());
    }
    const std::span<const Course::Leg> legs = cab.course.legsAhead();
    for (std::size_t i = 0; i < legs.size() && legs[i].fromM < lookToM; ++i) {
        const Course::Leg& leg = legs[i];
        if (!presences.empty() && !presences.back().isLeaving && leg.fromM <= presences.back().fromM) {
            continue;
        }
        const double partsAtM = i + 1 < legs.size() ? m_map.partsAtM(legs[i + 1].lane) : 0;
        const double goneM = leg.turn ? leg.toM : leg.toM + std::max(m_spacingM, partsAtM);
        presences.push_back({id, leg.lane, leg.fromM, leg.toM, goneM});
        list(presences.back());
    }
    listing.goneM = presences.empty() ? 0 : presences.front().goneM;
    listing.toM = presences.empty() ? 0 : presences.back().toM;
}

} // namespace kerbside::runtime
