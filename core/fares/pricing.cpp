#include "core/fares/pricing.h"

#include "core/project/setting_list.h"
#include "core/project/vehicle_types.h"

#include <algorithm>
#include <numeric>

namespace kerbside {
namespace {

std::size_t bandNumberAt(const std::vector<TimeBand>& bands, std::int32_t minute)
{
    const auto found =
        std::ranges::find_if(bands, [minute](const TimeBand& one) { return one.holds(minute); });
    return found == bands.end() ? 0 : static_cast<std::size_t>(found - bands.begin()) + 1;
}

std::vector<double> bandShares(const Settings& settings)
{
    std::vector<double> shares(settings.fare.bands.size() + 1);
    for (std::int32_t minute = 0; minute < minutesInDay; ++minute) {
        shares[bandNumberAt(settings.fare.bands, minute)] += settings.fleet.busynessAt(minute);
    }
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) {
        share /= sum;
    }
    return shares;
}

std::vector<double> classShares(const Settings& settings, const FareRules& rules)
{
    std::vector<double> shares(rules.classes.size());
    shares.front() = 1;
    const auto mix =
        parseMix(settings.traffic.cabMix).value_or(std::vector<std::pair<std::string, double>>());
    for (const auto& [name, percent] : mix) {
        const auto found = std::ranges::find(rules.classes, name, &CabClass::name);
        if (found != rules.classes.end()) {
            shares[static_cast<std::size_t>(found - rules.classes.begin())] += percent / 100;
            shares.front() -= percent / 100;
        }
    }
    return shares;
}

} // namespace

Pricing::Pricing() : Pricing(defaultSettings(), nullptr) {}

Pricing::Pricing(const Settings& settings, const std::shared_ptr<const Zoning>& zoning)
    : m_settings(settings.fare), m_rules{.bands = m_settings.bands,
                                         .roundTo = m_settings.roundTo,
                                         .surgeStepPercent =
                                             static_cast<std::int32_t>(m_settings.surgeStepPercent),
                                         .surgeCapPercent =
                                             static_cast<std::int32_t>(m_settings.surgeCapPercent),
                                         .money = m_settings.money()},
      m_usual{settings.fleet.clock.minuteAt(0)}, m_usualBand(bandNumberAt(m_settings.bands, m_usual.minute))
{
    m_rules.zoning = zoning ? zoning : m_rules.zoning;
    m_rules.classes.front().tariff = m_settings.tariff;
    for (const WrittenClass& own : m_settings.classes) {
        if (const VehicleTypeId type = typeNamed(vehicleTypes(settings), own.name)) {
            m_rules.classes.push_back({own.name, type, own.tariffBeside(m_settings.tariff)});
        }
    }
    const std::vector<double> ofClass = classShares(settings, m_rules);
    const std::vector<double> ofBand = bandShares(settings);
    for (std::size_t cabClass = 0; cabClass < ofClass.size(); ++cabClass) {
        for (std::size_t band = 0; band < ofBand.size(); ++band) {
            if (const double share = ofClass[cabClass] * ofBand[band]; share > 1e-9) {
                m_cases.push_back({cabClass, band, share});
            }
        }
    }
}

Pricing Pricing::with(const Tariff& tariff) const
{
    Pricing changed = *this;
    changed.m_settings.tariff = tariff;
    for (CabClass& own : changed.m_rules.classes) {
        const auto written = std::ranges::find(m_settings.classes, own.name, &WrittenClass::name);
        own.tariff = written == m_settings.classes.end() ? tariff : written->tariffBeside(tariff);
    }
    return changed;
}

} // namespace kerbside
