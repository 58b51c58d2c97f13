// The fare formula. The quote, the charge, the charts and the export all call it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kerbside {

/// Minor units: pence, cents.
using Money = std::int64_t;

/// How long and how far, in whole units so that sums and fares are the same everywhere. Quicker sorts first.
struct Travel {
    std::int64_t milliseconds = 0;
    std::int64_t millimetres = 0;

    double seconds() const { return static_cast<double>(milliseconds) / 1000; }
    double lengthM() const { return static_cast<double>(millimetres) / 1000; }
    auto operator<=>(const Travel&) const = default;

    Travel operator+(Travel other) const
    {
        return {milliseconds + other.milliseconds, millimetres + other.millimetres};
    }

    Travel operator-(Travel other) const
    {
        return {milliseconds - other.milliseconds, millimetres - other.millimetres};
    }
};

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
