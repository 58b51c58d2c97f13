// A tariff's constants by name, and money as text.
#pragma once

#include "core/runtime/base/fare_rules.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kerbside {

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

/// Both ends are included.
struct MoneyRange {
    Money lowest = 0;
    Money highest = 0;

    bool operator==(const MoneyRange&) const = default;
};

/// 1100 with "£" gives "£11.00". `FareSettings::show` follows the project's own currency.
std::string formatMoney(Money amount, std::string_view currency);

/// "250, 100, 900, 20, 750", in the order of `tariffConstants`.
std::string tariffText(const Tariff& tariff);
std::optional<Tariff> parseTariff(std::string_view text);

/// "100..400".
std::string rangeText(MoneyRange range);
std::optional<MoneyRange> parseRange(std::string_view text);

} // namespace kerbside
