#include "core/runtime/fleet/demand.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace kerbside::runtime {

namespace {

/// Against 1 for any other address.
double landmarkWeight(const Town& town)
{
    double landmarks = 0;
    double others = 0;
    for (const PlaceId id : town.places.ids()) {
        if (town.places[id].stop) {
            ++(town.places[id].landmark ? landmarks : others);
        }
    }
    const double share = town.settings.fleet.landmarkPercent / 100;
    return landmarks == 0 ? 1 : std::max(1.0, share / (1 - share) * others / landmarks);
}

} // namespace

PlaceOdds::PlaceOdds(const Town& town)
{
    const double weightOfLandmark = landmarkWeight(town);
    double total = 0;
    for (const PlaceId id : town.places.ids()) {
        const double weight = town.places[id].demand * (town.places[id].landmark ? weightOfLandmark : 1);
        if (town.places[id].stop && weight > 0) {
            total += weight;
            m_places.push_back(id);
            m_totals.push_back(total);
        }
    }
}

double PlaceOdds::shareOf(PlaceId place) const
{
    const auto found = std::ranges::lower_bound(m_places, place);
    const auto index = static_cast<std::size_t>(found - m_places.begin());
    return found == m_places.end() || *found != place
               ? 0
               : (m_totals[index] - (index > 0 ? m_totals[index - 1] : 0)) / m_totals.back();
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

Demand::Demand(const Town& town, const PlaceOdds& odds, std::optional<std::size_t> cabs, std::uint64_t seed)
    : m_settings(town.settings.fleet), m_odds(odds), m_random(seed)
{
    if (!cabs || m_odds.size() < 2 || !m_settings.hasDemand()) {
        return;
    }
    constexpr double longestRoundS = 1e12;
    if (const std::optional<double> rate = m_settings.requestsPerHour) {
        m_perRound = static_cast<std::size_t>(std::ceil(*rate));
        m_roundS = std::min(3600 * std::ceil(*rate) / *rate, longestRoundS);
        planRound();
        return;
    }
    constexpr std::size_t alreadyWaiting = 3;
    m_perRound = *cabs;
    m_roundS = std::min(3600 / m_settings.requestsPerCabHour, longestRoundS);
    planRound();
    std::fill_n(m_times.rbegin(), std::min(alreadyWaiting, m_times.size()), 0.0);
}

void Demand::setCabs(std::size_t cabs, double now)
{
    if (m_roundS == 0 || m_settings.requestsPerHour) {
        return;
    }
    m_perRound = cabs;
    m_times.reserve(cabs);
    if (m_times.empty()) {
        m_rounds = static_cast<std::size_t>(std::max(now + m_aheadS, 0.0) / m_roundS);
        planRound();
    }
}

void Demand::advance(double now, std::int32_t minuteOfDay)
{
    m_aheadS += (m_settings.busynessAt(minuteOfDay) - 1) * (now - m_advancedAt);
    m_advancedAt = now;
}

void Demand::persist(Archive& archive)
{
    archive(m_perRound, m_roundS, m_rounds, m_aheadS, m_advancedAt, m_random, m_times);
    m_times.reserve(m_perRound);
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
    if (m_times.empty() || m_times.back() > now + m_aheadS) {
        return std::nullopt;
    }
    const PlaceId from = m_odds.draw(m_random);
    const Request request{m_settings.dayProfile.empty() ? m_times.back() : now, from,
                          m_odds.draw(m_random, from)};
    m_times.pop_back();
    if (m_times.empty()) {
        planRound();
    }
    return request;
}

} // namespace kerbside::runtime
