#include "app/editor/runs/run_history.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double lookEveryS = 0.5;
constexpr std::size_t mostLooks = 120;
constexpr std::size_t mostIntervals = 240;

} // namespace

void FleetInterval::include(const FleetInterval& later)
{
    endT = later.endT;
    cabs += later.cabs;
    hired += later.hired;
    carrying += later.carrying;
    ticks += later.ticks;
    decisions += later.decisions;
    peak.decisions = std::max(peak.decisions, later.peak.decisions);
    peak.decisionsWaiting = std::max(peak.decisionsWaiting, later.peak.decisionsWaiting);
    peak.oldestAdviceS = std::max(peak.oldestAdviceS, later.peak.oldestAdviceS);
}

void RunHistory::note(const Simulation& simulation)
{
    const Workload work = simulation.workload();
    FleetInterval tick{.endT = simulation.time(), .ticks = 1, .decisions = work.decisions, .peak = work};
    const bool startsInterval =
        tick.endT > static_cast<double>(m_intervals.size()) * m_intervalS || m_intervals.empty();
    if (startsInterval || tick.endT >= m_nextLookT) {
        look(simulation, tick);
    }
    if (startsInterval && m_intervals.size() == mostIntervals) {
        halve();
    }
    if (startsInterval) {
        m_intervals.emplace_back();
    }
    m_intervals.back().include(tick);
}

void RunHistory::look(const Simulation& simulation, FleetInterval& interval)
{
    m_nextLookT = simulation.time() + lookEveryS - 1e-6;
    if (m_looks.size() == mostLooks) {
        m_looks.pop_front();
    }
    auto& positions = m_looks.emplace_back();
    for (const Sample& vehicle : simulation.cabs()) {
        positions.emplace_back(vehicle.vehicle, vehicle.pos);
        if (simulation.roleOf(vehicle.vehicle) == VehicleRole::Cab) {
            interval.cabs += 1;
            interval.hired += vehicle.state != RideState::Idle ? 1 : 0;
            interval.carrying += vehicle.state == RideState::Riding ? 1 : 0;
        }
    }
}

void RunHistory::halve()
{
    for (std::size_t index = 0; index < mostIntervals / 2; ++index) {
        m_intervals[index] = m_intervals[2 * index];
        m_intervals[index].include(m_intervals[2 * index + 1]);
    }
    m_intervals.resize(mostIntervals / 2);
    m_intervalS *= 2;
}

std::vector<Vec3> RunHistory::trail(VehicleId vehicle, double seconds) const
{
    const std::size_t count = std::min(m_looks.size(), static_cast<std::size_t>(seconds / lookEveryS));
    std::vector<Vec3> points;
    points.reserve(count + 1);
    for (std::size_t index = m_looks.size() - count; index < m_looks.size(); ++index) {
        const auto& look = m_looks[index];
        // Ids have no gaps until a vehicle has left.
        const bool isInPlace = vehicle.index() < look.size() && look[vehicle.index()].first == vehicle;
        const auto found =
            isInPlace ? look.begin() + static_cast<std::ptrdiff_t>(vehicle.index())
                      : std::ranges::lower_bound(look, vehicle, {}, &std::pair<VehicleId, Vec3>::first);
        if (found != look.end() && found->first == vehicle) {
            points.push_back(found->second);
        }
    }
    return points;
}

} // namespace kerbside::editor
