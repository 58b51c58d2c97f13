#include "core/fleet/demand.h"

#include <algorithm>
#include <functional>

namespace kerbside {

namespace {

/// Against 1 for any other address.
double landmarkWeight(const Bake& bake)
{
    double landmarks = 0;
    double others = 0;
    for (const PlaceId id : bake.level->places.ids()) {
        if (bake.stops->verdicts[id].stop) {
            ++(bake.level->places[id].landmark ? landmarks : others);
        }
    }
    const double share = bake.settings.fleet.landmarkPercent / 100;
    return landmarks == 0 ? 1 : std::max(1.0, share / (1 - share) * others / landmarks);
}

} // namespace

PlaceOdds::PlaceOdds(const Bake& bake)
{
    const double weightOfLandmark = landmarkWeight(bake);
    double total = 0;
    for (const PlaceId id : bake.level->places.ids()) {
        const double weight = bake.level->places[id].landmark ? weightOfLandmark : 1;
        if (bake.stops->verdicts[id].stop) {
            total += weight;
            m_places.push_back(id);
            m_totals.push_back(total);
        }
    }
}

PlaceId PlaceOdds::draw(Random& random, PlaceId other) const
{
    // The other's share of the odds is cut out, and the draw steps over the gap.
    const auto left = static_cast<std::size_t>(std::ranges::lower_bound(m_places, other) - m_places.begin());
    const double gapFrom = other && left > 0 ? m_totals[left - 1] : 0;
    const double gap = other ? m_totals[left] - gapFrom : 0;
    double drawn = random.fraction() * (m_totals.back() - gap);
    drawn += drawn >= gapFrom ? gap : 0;
    const auto found = std::upper_bound(m_totals.begin(), m_totals.end() - 1, drawn);
    return m_places[static_cast<std::size_t>(found - m_totals.begin())];
}

Demand::Demand(const Bake& bake, std::size_t cabs, std::uint64_t seed)
    : m_odds(bake), m_perRound(cabs), m_random(seed)
{
    if (m_odds.size() >= 2 && bake.settings.fleet.requestsPerCabHour > 0) {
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
    const PlaceId from = m_odds.draw(m_random);
    const Request request{m_times.back(), from, m_odds.draw(m_random, from)};
    m_times.pop_back();
    if (m_times.empty()) {
        planRound();
    }
    return request;
}

} // namespace kerbside
