#include "core/fleet/demand.h"

#include <algorithm>
#include <functional>

namespace kerbside {

Demand::Demand(const Bake& bake, std::size_t cabs, std::uint64_t seed) : m_perRound(cabs), m_random(seed)
{
    for (const PlaceId id : bake.level->places.ids()) {
        if (bake.stops->verdicts[id].stop) {
            m_places.push_back(id);
        }
    }
    if (m_places.size() >= 2 && bake.settings.fleet.requestsPerCabHour > 0) {
        constexpr std::size_t alreadyWaiting = 3;
        m_roundS = 3600 / bake.settings.fleet.requestsPerCabHour;
        planRound();
        std::fill_n(m_times.rbegin(), std::min(alreadyWaiting, m_times.size()), 0.0);
    }
}

void Demand::planRound()
{
    for (std::size_t i = 0; i < m_perRound; ++i) {
        m_times.push_back((static_cast<double>(m_rounds) + m_random.fraction()) * m_roundS);
    }
    std::ranges::sort(m_times, std::greater<>());
    ++m_rounds;
}

std::optional<Request> Demand::nextDue(double now)
{
    if (m_times.empty() || m_times.back() > now) {
        return std::nullopt;
    }
    const std::size_t from = m_random.below(m_places.size());
    const std::size_t to = (from + 1 + m_random.below(m_places.size() - 1)) % m_places.size();
    const Request request{m_times.back(), m_places[from], m_places[to]};
    m_times.pop_back();
    if (m_times.empty()) {
        planRound();
    }
    return request;
}

} // namespace kerbside
