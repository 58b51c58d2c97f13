#include "core/review/comfort.h"

#include <algorithm>

namespace kerbside {
namespace {

constexpr double overS = 0.499;
/// Samples further apart than this say nothing of what was felt between them.
constexpr double longestStepS = 1.1;
/// A limit that is passed again within this time is the same jolt.
constexpr double sameJoltS = 1.5;
constexpr std::size_t mostJolts = 5000;

} // namespace

ComfortMeter::ComfortMeter(const ReviewSettings& limits, bool hasStates)
    : m_limitsMps2{limits.harshBrakingMps2, limits.lurchMps2, limits.bumpMps2}, m_hasStates(hasStates)
{
}

std::optional<double> ComfortMeter::add(const Sample& sample)
{
    if (m_limitsMps2.front() == 0 || (m_hasStates && sample.state != RideState::Riding)) {
        return std::nullopt;
    }
    m_vehicles.resize(std::max(m_vehicles.size(), sample.vehicle.index() + 1));
    Vehicle& vehicle = m_vehicles[sample.vehicle.index()];
    std::vector<Moment>& recent = vehicle.recent;
    if (!recent.empty() && sample.t <= recent.back().t) {
        return std::nullopt;
    }
    if (!recent.empty() && sample.t - recent.back().t > longestStepS) {
        recent.clear();
    }
    const Moment now = recent.emplace_back(Moment{sample.t, sample.pos.z, sample.heading, sample.speedMps});
    const auto stepBefore = [&recent](double t) {
        const auto after = std::ranges::upper_bound(recent, t - overS, {}, &Moment::t);
        return after == recent.begin() ? recent.end() : std::prev(after);
    };
    const auto middle = stepBefore(now.t);
    const auto first = middle == recent.end() ? middle : stepBefore(middle->t);
    if (first == recent.end()) {
        return std::nullopt;
    }
    const double seconds = now.t - middle->t;
    const double riseChangeMps =
        (now.z - middle->z) / seconds - (middle->z - first->z) / (middle->t - first->t);
    const std::array feltMps2{
        (std::abs(middle->speedMps) - std::abs(now.speedMps)) / seconds,
        std::abs((now.speedMps + middle->speedMps) / 2 * wrapAngle(now.heading - middle->heading)) / seconds,
        std::abs(riseChangeMps) / ((now.t - first->t) / 2)};
    recent.erase(recent.begin(), first);

    double worst = 0;
    for (std::size_t kind = 0; kind < feltMps2.size(); ++kind) {
        worst = std::max(worst, feltMps2.at(kind) / m_limitsMps2.at(kind));
        if (feltMps2.at(kind) > m_limitsMps2.at(kind)) {
            note(vehicle.spells.at(kind),
                 {static_cast<JoltKind>(kind), sample.vehicle, sample.t, sample.pos, feltMps2.at(kind)});
        }
    }
    return 100 * worst;
}

void ComfortMeter::note(Spell& spell, const Jolt& jolt)
{
    if (!spell.seenT || jolt.t - *spell.seenT > sameJoltS) {
        ++m_counts.at(static_cast<std::size_t>(jolt.kind));
        spell.jolt = m_jolts.size();
        if (m_jolts.size() < mostJolts) {
            m_jolts.push_back(jolt);
        }
    } else if (spell.jolt < m_jolts.size() && jolt.mps2 > m_jolts[spell.jolt].mps2) {
        m_jolts[spell.jolt] = jolt;
    }
    spell.seenT = jolt.t;
}

} // namespace kerbside
