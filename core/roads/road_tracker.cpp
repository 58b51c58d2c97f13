#include "core/roads/road_tracker.h"

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

/// A vehicle this far from its road's surface has left it, and looks again each time it has gone as far.
constexpr double leftRoadM = 3;
constexpr double searchReachM = 20;

} // namespace

void RoadTracker::update(Vec3 pos)
{
    if (m_coord) {
        m_coord = m_space->follow(m_coord->road, m_coord->key, pos.xy());
        if (m_coord->key >= static_cast<double>(m_space->line(m_coord->road).spanCount()) - 1e-9) {
            moveOn(pos);
        }
    }
    if (isLost(pos)) {
        tryAlternatives(pos);
    }
    if (isLost(pos) && (!m_searchedAt || (*m_searchedAt - pos).length() > leftRoadM)) {
        search(pos);
    }
    countLaps();
}

bool RoadTracker::isLost(Vec3 pos) const
{
    return !m_coord || (m_coord->pos - pos).length() > leftRoadM;
}

void RoadTracker::tryAlternatives(Vec3 pos)
{
    for (const RoadId road : std::exchange(m_alternatives, {})) {
        if (isLost(pos)) {
            m_coord = m_space->follow(road, 0, pos.xy());
        }
    }
}

void RoadTracker::moveOn(Vec3 pos)
{
    const std::span<const RoadId> next = m_space->roadsAfter(m_coord->road);
    if (!next.empty()) {
        const bool chosen = std::ranges::find(next, m_chosen) != next.end();
        m_coord = m_space->follow(chosen ? m_chosen : next.front(), 0, pos.xy());
        m_chosen = {};
        m_alternatives = next;
    }
}

void RoadTracker::search(Vec3 pos)
{
    ++m_searches;
    m_searchedAt = pos;
    m_coord = m_space->nearest(pos.xy(), searchReachM, pos.z);
    m_chosen = {};
}

void RoadTracker::countLaps()
{
    const std::optional<double> progress = m_coord ? m_space->progressAt(*m_coord) : std::nullopt;
    if (progress) {
        const double share = *progress / static_cast<double>(m_space->sections().size());
        // No vehicle covers half a lap in a tick, so a jump of more is the line being crossed.
        m_laps += static_cast<int>(std::lround(m_shareOfLap.value_or(share) - share));
        m_shareOfLap = share;
    }
}

std::optional<double> RoadTracker::laps() const
{
    return m_coord && m_coord->section && m_shareOfLap ? std::optional(m_laps + *m_shareOfLap) : std::nullopt;
}

std::span<const RoadId> RoadTracker::offer(double withinM) const
{
    if (!m_coord || m_chosen || m_space->roadsAfter(m_coord->road).size() < 2 ||
        m_space->line(m_coord->road).lengthM() - m_coord->distanceM > withinM) {
        return {};
    }
    return m_space->roadsAfter(m_coord->road);
}

} // namespace kerbside
