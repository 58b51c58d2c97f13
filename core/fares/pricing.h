// A project's fare rules, and how often each class of cab and each time band comes up.
#pragma once

#include "core/fares/journeys.h"
#include "core/project/settings.h"

namespace kerbside {

class Pricing {
public:
    /// One class of cab in one time band.
    struct Case {
        /// An index into the rules' classes.
        std::size_t cabClass = 0;
        /// From 1 for the rules' bands, and 0 for the rest of the day.
        std::size_t band = 0;
        /// Of all rides, from 0 to 1.
        double share = 0;

        bool operator==(const Case&) const = default;
    };

    /// By the default settings.
    Pricing();
    /// `zoning` may be null.
    Pricing(const Settings& settings, const std::shared_ptr<const Zoning>& zoning);

    const FareSettings& settings() const { return m_settings; }
    const FareRules& rules() const { return m_rules; }
    /// Those that ever come up, by `fleet.mix` and the profile of the day. The surge is left out.
    const std::vector<Case>& cases() const { return m_cases; }
    /// An ordinary cab at the time when the clock starts.
    const Occasion& usualOccasion() const { return m_usual; }

    /// With other constants for the cab, which the other classes follow.
    Pricing with(const Tariff& tariff) const;

    FareTerms terms(const Journey& journey, std::size_t band) const
    {
        FareTerms terms{.bandPerMille = band > 0 ? m_rules.bands[band - 1].perMille : 1000,
                        .roundTo = m_rules.roundTo};
        if (const Zoning& zoning = *m_rules.zoning; !zoning.zones.empty()) {
            zoning.apply(terms, zoning.zoneOf(journey.from), zoning.zoneOf(journey.to));
        }
        return terms;
    }
    Money fare(const Journey& journey, const Case& one) const
    {
        return fareOnTerms(m_rules.classes[one.cabClass].tariff, journey.travel, terms(journey, one.band));
    }
    /// On the usual occasion.
    Money fare(const Journey& journey) const
    {
        return fareOnTerms(m_settings.tariff, journey.travel, terms(journey, m_usualBand));
    }

    bool operator==(const Pricing&) const = default;

private:
    FareSettings m_settings;
    FareRules m_rules;
    std::vector<Case> m_cases;
    Occasion m_usual;
    std::size_t m_usualBand = 0;
};

} // namespace kerbside
