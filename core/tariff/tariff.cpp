#include "core/tariff/tariff.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

namespace kerbside {
namespace {

std::optional<Money> parseMinorUnits(std::string_view text)
{
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < 0 || *value > mostMoney || *value != std::floor(*value)) {
        return std::nullopt;
    }
    return static_cast<Money>(*value);
}

} // namespace

std::string formatMoney(Money amount, std::string_view currency)
{
    return moneyAsText(amount, {.before = std::string(currency)});
}

std::string tariffText(const Tariff& tariff)
{
    std::vector<std::string> parts;
    parts.reserve(tariffConstants.size());
    for (const TariffConstant& constant : tariffConstants) {
        parts.push_back(std::to_string(tariff.*constant.member));
    }
    return joined(parts, ", ");
}

std::optional<Tariff> parseTariff(std::string_view text)
{
    const std::vector<std::string_view> parts = splitList(text, ',');
    if (parts.size() != tariffConstants.size()) {
        return std::nullopt;
    }
    Tariff tariff;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<Money> amount = parseMinorUnits(parts[i]);
        if (!amount) {
            return std::nullopt;
        }
        tariff.*tariffConstants.at(i).member = *amount;
    }
    return tariff;
}

std::string rangeText(MoneyRange range)
{
    return fmt::format("{}..{}", range.lowest, range.highest);
}

std::optional<MoneyRange> parseRange(std::string_view text)
{
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<Money> lowest = parseMinorUnits(text.substr(0, dots));
    const std::optional<Money> highest = parseMinorUnits(text.substr(dots + 2));
    if (!lowest || !highest || *lowest > *highest) {
        return std::nullopt;
    }
    return MoneyRange{*lowest, *highest};
}

} // namespace kerbside
