#include "core/base/text.h"
#include "core/project/setting_groups.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {

MoneyFormat FareSettings::money() const
{
    constexpr std::array<std::string_view, 10> withoutDecimals{"¥",  "￥",  "円", "JPY", "₩",
                                                               "원", "KRW", "₫",  "VND", "ISK"};
    constexpr std::array<std::array<const char*, 2>, 6> marks{
        {{"", "."}, {",", "."}, {"", ","}, {".", ","}, {" ", ","}, {"'", "."}}};
    const auto [thousands, point] = marks.at(static_cast<std::size_t>(separators));
    const int usualDecimals = std::ranges::count(withoutDecimals, trimmed(currency)) > 0 ? 0 : 2;
    MoneyFormat format{.decimals = static_cast<int>(decimals.value_or(usualDecimals)),
                       .point = point,
                       .thousands = thousands};
    const bool isSpaced = symbolPlace >= SymbolPlace::BeforeWithSpace && !currency.empty();
    if (symbolPlace == SymbolPlace::Before || symbolPlace == SymbolPlace::BeforeWithSpace) {
        format.before = currency + (isSpaced ? " " : "");
    } else {
        format.after = (isSpaced ? " " : "") + currency;
    }
    return format;
}

namespace setting {
namespace {

constexpr Range money{0, mostMoney};
constexpr const char* unit = "minor units";

Specs tariffSettings()
{
    return {
        integer({"fare.base", "250", "Charged for every ride."}, unit, money, FIELD(fare.tariff.base)),
        integer({"fare.booking", "100", "The booking fee."}, unit, money, FIELD(fare.tariff.booking)),
        integer({"fare.perKm", "900", "Charged for each kilometre of the route."}, unit, money,
                FIELD(fare.tariff.perKm)),
        integer({"fare.perMinute", "20", "Charged for each minute that the route should take."}, unit, money,
                FIELD(fare.tariff.perMinute)),
        integer({"fare.minimum", "750", "The least that a ride costs."}, unit, money,
                FIELD(fare.tariff.minimum)),
        integer({"fare.roundTo", "1", "A fare is rounded to the nearest multiple of this."}, unit,
                {1, mostMoney}, FIELD(fare.roundTo)),
        parsed<std::vector<TimeBand>>(
            {"fare.bands", "",
             "Times of day at which the whole fare is multiplied, such as 22:00-06:00=1.5."},
            "bands that do not overlap, such as 22:00-06:00=1.5, 07:30-09:30=1.2, each with a factor from 0 "
            "to "
            "10 of at most three decimals",
            parseBands, bandsText, FIELD(fare.bands)),
        parsed<std::vector<WrittenClass>>(
            {"fare.classes", "",
             "Tariffs for cabs of other vehicle types, such as van: extraPercent=25, base=400. A constant "
             "that "
             "is left out is the cab's, raised by extraPercent."},
            "vehicle types other than cab with semicolons between them, each followed by a colon and whole "
            "numbers for any of extraPercent, base, booking, perKm, perMinute and minimum",
            parseClasses, classesText, FIELD(fare.classes)),
        integer({"fare.surgeStepPercent", "0",
                 "What each waiting request adds to a fare while no cab is free. 0 turns the surge off."},
                "%", {0, 1000}, FIELD(fare.surgeStepPercent)),
        integer(
            {"fare.surgeCapPercent", "200", "The most that the surge makes a fare, against its usual 100%."},
            "%", {100, 1000}, FIELD(fare.surgeCapPercent)),
    };
}

Specs moneySettings()
{
    return {
        shortText({"fare.currency", "£", "The currency's symbol."}, FIELD(fare.currency)),
        choice<SymbolPlace>({"fare.symbolPlace", "before", "Where the symbol stands beside an amount."},
                            {"before", "after", "before-spaced", "after-spaced"}, FIELD(fare.symbolPlace)),
        optionalInteger({"fare.decimals", "none",
                         "The digits that minor units take. With none it is 2, or 0 for yen, won, dong and "
                         "Icelandic krónur."},
                        "digits", {0, 4}, FIELD(fare.decimals)),
        choice<Separators>({"fare.separators", "1234.56", "How thousands and decimals are marked."},
                           {"1234.56", "1,234.56", "1234,56", "1.234,56", "1 234,56", "1'234.56"},
                           FIELD(fare.separators)),
        choice<DistanceUnit>({"fare.distanceUnit", "km",
                              "The unit in which the Fares workspace shows distances and the distance rate."},
                             {"km", "miles"}, FIELD(fare.distanceUnit)),
    };
}

Specs targetSettings()
{
    Specs specs{
        optionalInteger({"fare.targetMean", "none", "The mean fare that the designer is aiming for."}, unit,
                        money, FIELD(fare.targetMean)),
        number({"fare.tolerancePercent", "5", "How far the mean fare may be from its target."}, "%", {0, 100},
               FIELD(fare.tolerancePercent)),
        choice<Pairs>({"fare.pairs", "landmarks",
                       "The journeys that the solver and the guard judge: between landmarks, or between all "
                       "addresses."},
                      {"landmarks", "all"}, FIELD(fare.pairs)),
        optionalTariff({"fare.baseline", "none", "A tariff kept for comparison."}, FIELD(fare.baseline)),
        integer({"booking.wallet", "3000", "The cash that the player starts with."}, unit, money,
                FIELD(fare.wallet)),
        optionalNumber({"solve.onMinimumPercent", "none",
                        "The share of journeys at the minimum fare that the solver also aims at."},
                       "%", {0, 50}, FIELD(fare.aimOnMinimumPercent)),
        optionalRange({"solve.typical", "none",
                       "The range that the solver also aims at for the middle eight fares in ten."},
                      "none", FIELD(fare.aimTypical)),
    };
    for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
        const TariffConstant& constant = tariffConstants.at(i);
        specs.push_back(optionalRange(
            {fmt::format("solve.{}", constant.name),
             constant.member == &Tariff::perKm ? rangeText({0, mostMoney}) : "locked",
             fmt::format("The range in which the solver may set the {}.", constant.label)},
            "locked", [i](Settings & all) -> auto& { return all.fare.solveRanges.at(i); }));
    }
    return specs;
}

} // namespace

Specs fareSettings()
{
    Specs specs;
    for (const Specs& group : {tariffSettings(), moneySettings(), targetSettings()}) {
        specs.insert(specs.end(), group.begin(), group.end());
    }
    return specs;
}

} // namespace setting
} // namespace kerbside
