// The settings of the tariff, of how money is shown, and of the solver.
#pragma once

#include "core/tariff/rule_text.h"

namespace kerbside {

enum class DistanceUnit { Kilometres, Miles };

/// The journeys that a tariff is judged on.
enum class Pairs { Landmarks, All };

enum class SymbolPlace { Before, After, BeforeWithSpace, AfterWithSpace };

/// Named by what stands between the thousands, and then before the decimals.
enum class Separators { NonePoint, CommaPoint, NoneComma, PointComma, SpaceComma, ApostrophePoint };

struct FareSettings {
    Tariff tariff;
    std::optional<Money> targetMean;
    double tolerancePercent = 0;
    std::string currency;
    DistanceUnit distanceUnit = DistanceUnit::Kilometres;
    std::optional<Tariff> baseline;
    /// What the solver may do with each of `tariffConstants`. One without a range is locked.
    std::array<std::optional<MoneyRange>, tariffConstants.size()> solveRanges;
    Money wallet = 0;

    std::vector<TimeBand> bands;
    std::vector<WrittenClass> classes;
    Money roundTo = 1;
    std::int64_t surgeStepPercent = 0;
    std::int64_t surgeCapPercent = 100;
    Pairs pairs = Pairs::Landmarks;

    /// Where it is absent, the symbol decides.
    std::optional<std::int64_t> decimals;
    SymbolPlace symbolPlace = SymbolPlace::Before;
    Separators separators = Separators::NonePoint;

    /// What the solver aims at besides the mean. The range is from the 10th percentile to the 90th.
    std::optional<double> aimOnMinimumPercent;
    std::optional<MoneyRange> aimTypical;

    MoneyFormat money() const;
    /// An amount in this currency.
    std::string show(Money amount) const { return moneyAsText(amount, money()); }

    bool operator==(const FareSettings&) const = default;
};

} // namespace kerbside
