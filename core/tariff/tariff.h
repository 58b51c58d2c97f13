// The fare formula. The quote, the charge, the charts and the export all call it.
#pragma once

#include "core/base/money.h"
#include "core/base/travel.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kerbside {

struct Tariff {
    Money base = 0;
    Money booking = 0;
    Money perKm = 0;
    Money perMinute = 0;
    Money minimum = 0;

    bool operator==(const Tariff&) const = default;
};

struct TariffConstant {
    /// Its setting is "fare." and this.
    std::string_view name;
    /// Reads in a sentence.
    std::string_view label;
    Money Tariff::*member;
};

inline constexpr std::array<TariffConstant, 5> tariffConstants{{
    {"base", "base fare", &Tariff::base},
    {"booking", "booking fee", &Tariff::booking},
    {"perKm", "distance rate", &Tariff::perKm},
    {"perMinute", "time rate", &Tariff::perMinute},
    {"minimum", "minimum fare", &Tariff::minimum},
}};

/// The most that a constant may be: small enough that no fare's arithmetic can overflow.
constexpr Money mostMoney = 10'000'000;

/// Both ends are included.
struct MoneyRange {
    Money lowest = 0;
    Money highest = 0;

    bool operator==(const MoneyRange&) const = default;
};

/// max(minimum, base + booking + per km + per minute), rounded once, with a half going up.
constexpr Money fareFor(const Tariff& tariff, Travel travel)
{
    // The least common multiple of millimetres in a kilometre and milliseconds in a minute.
    constexpr std::int64_t parts = 3'000'000;
    const std::int64_t metered = tariff.perKm * travel.millimetres * (parts / 1'000'000) +
                                 tariff.perMinute * travel.milliseconds * (parts / 60'000);
    const Money fare = tariff.base + tariff.booking + (metered + parts / 2) / parts;
    return fare > tariff.minimum ? fare : tariff.minimum;
}

/// 1100 with "£" gives "£11.00".
std::string formatMoney(Money amount, std::string_view currency);

/// "250, 100, 900, 20, 750", in the order of `tariffConstants`.
std::string tariffText(const Tariff& tariff);
std::optional<Tariff> parseTariff(std::string_view text);

/// "100..400".
std::string rangeText(MoneyRange range);
std::optional<MoneyRange> parseRange(std::string_view text);

} // namespace kerbside
