#include "app/editor/fleet/run_history.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double lookEveryS = 0.5;
constexpr std::size_t mostLooks = 120;
constexpr std::size_t mostSpells = 240;

} // namespace

void FleetSpell::include(const FleetSpell& later)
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
    FleetSpell tick{.endT = simulation.time(), .ticks = 1, .decisions = work.decisions, .peak = work};
    const bool startsSpell = tick.endT > static_cast<double>(m_spells.size()) * m_spellS || m_spells.empty();
    if (startsSpell || tick.endT >= m_nextLookT) {
        look(simulation, tick);
    }
    if (startsSpell && m_spells.size() == mostSpells) {
        halve();
    }
    if (startsSpell) {
        m_spells.emplace_back();
    }
    m_spells.back().include(tick);
}

void RunHistory::look(const Simulation& simulation, FleetSpell& spell)
{
    m_nextLookT = simulation.time() + lookEveryS - 1e-6;
    if (m_looks.size() == mostLooks) {
        m_looks.pop_front();
    }
    std::vector<Vec3>& positions = m_looks.emplace_back();
    for (const Sample& vehicle : simulation.cabs()) {
        positions.push_back(vehicle.pos);
        if (simulation.roleOf(vehicle.vehicle) == VehicleRole::Cab) {
            spell.cabs += 1;
            spell.hired += vehicle.state != RideState::Idle ? 1 : 0;
            spell.carrying += vehicle.state == RideState::Riding ? 1 : 0;
        }
    }
}

void RunHistory::halve()
{
    for (std::size_t index = 0; index < mostSpells / 2; ++index) {
        m_spells[index] = m_spells[2 * index];
        m_spells[index].include(m_spells[2 * index + 1]);
    }
    m_spells.resize(mostSpells / 2);
    m_spellS *= 2;
}

std::vector<Vec3> RunHistory::trail(VehicleId vehicle, double seconds) const
{
    const std::size_t count = std::min(m_looks.size(), static_cast<std::size_t>(seconds / lookEveryS));
    std::vector<Vec3> points;
    points.reserve(count + 1);
    for (std::size_t index = m_looks.size() - count; index < m_looks.size(); ++index) {
        points.push_back(m_looks[index].at(vehicle.index()));
    }
    return points;
}

} // namespace kerbside::editor
