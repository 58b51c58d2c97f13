#include "core/tariff/rule_text.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/runtime/base/town_clock.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

std::optional<std::int64_t> wholeIn(std::string_view text, double lowest, double highest)
{
    const std::optional<double> value = parseNumber(text);
    const bool fits = value && *value >= lowest && *value <= highest && *value == std::floor(*value);
    return fits ? std::optional(std::llround(*value)) : std::nullopt;
}

/// The trimmed text before and after the first separator. The second is empty where there is none.
std::pair<std::string_view, std::string_view> halves(std::string_view text, std::string_view separator)
{
    const std::size_t at = std::min(text.find(separator), text.size());
    return {trimmed(text.substr(0, at)), trimmed(text.substr(std::min(at + separator.size(), text.size())))};
}

std::optional<TimeBand> parseBand(std::string_view text)
{
    const auto [hours, factorPart] = halves(text, "=");
    // A word processor turns the hyphen into a dash.
    const auto [fromPart, toPart] = halves(hours, hours.find("–") != std::string_view::npos ? "–" : "-");
    const std::optional<std::int32_t> from = parseTimeOfDay(fromPart);
    const std::optional<std::int32_t> to = parseTimeOfDay(toPart);
    const double perMille = 1000 * parseNumber(factorPart).value_or(-1);
    if (!from || !to || perMille < 0 || perMille > 1000 * mostFareFactor ||
        std::abs(perMille - std::round(perMille)) > 1e-6) {
        return std::nullopt;
    }
    return TimeBand{*from % minutesInDay, *to, static_cast<std::int32_t>(std::lround(perMille))};
}

bool readClassValue(WrittenClass& into, std::string_view text)
{
    const auto [key, value] = halves(text, "=");
    if (key == "extraPercent") {
        const std::optional<std::int64_t> percent = wholeIn(value, -100, 900);
        into.extraPercent = percent.value_or(0);
        return percent.has_value();
    }
    const auto* const constant = std::ranges::find(tariffConstants, key, &TariffConstant::name);
    const std::optional<Money> amount = wholeIn(value, 0, mostMoney);
    if (constant != tariffConstants.end()) {
        into.constants.at(static_cast<std::size_t>(constant - tariffConstants.begin())) = amount;
    }
    return constant != tariffConstants.end() && amount;
}

} // namespace

std::optional<std::int32_t> parseTimeOfDay(std::string_view text)
{
    const auto [hourPart, minutePart] = halves(text, ":");
    const std::optional<std::int64_t> hour = wholeIn(hourPart, 0, 24);
    const std::optional<std::int64_t> minute = wholeIn(minutePart, 0, 59);
    if (!hour || !minute || minutePart.size() != 2 || 60 * *hour + *minute > minutesInDay) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(60 * *hour + *minute);
}

std::optional<std::vector<TimeBand>> parseBands(std::string_view text)
{
    std::vector<TimeBand> bands;
    for (const std::string_view part : splitList(text, ',')) {
        const std::optional<TimeBand> band = parseBand(part);
        const auto overlaps = [&band](const TimeBand& other) {
            return other.holds(band->fromMinute) || band->holds(other.fromMinute);
        };
        if (!band || std::ranges::any_of(bands, overlaps)) {
            return std::nullopt;
        }
        bands.push_back(*band);
    }
    return bands;
}

std::string bandsText(const std::vector<TimeBand>& bands)
{
    std::vector<std::string> parts;
    parts.reserve(bands.size());
    for (const TimeBand& band : bands) {
        parts.push_back(bandHoursText(band) + "=" + factorText(band.perMille, 3));
    }
    return joined(parts, ", ");
}

Tariff WrittenClass::tariffBeside(const Tariff& cab) const
{
    Tariff own;
    for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
        const auto member = tariffConstants.at(i).member;
        own.*member =
            constants.at(i).value_or(std::min((cab.*member * (100 + extraPercent) + 50) / 100, mostMoney));
    }
    return own;
}

std::optional<std::vector<WrittenClass>> parseClasses(std::string_view text)
{
    std::vector<WrittenClass> classes;
    for (const std::string_view part : splitList(text, ';')) {
        const auto [name, values] = halves(part, ":");
        WrittenClass own{asciiLower(name)};
        const bool isNamed = !name.empty() && own.name != "cab" &&
                             name.find_first_of("=, ") == std::string_view::npos &&
                             std::ranges::count(classes, own.name, &WrittenClass::name) == 0;
        if (!isNamed || !std::ranges::all_of(splitList(values, ','), [&own](std::string_view value) {
                return readClassValue(own, value);
            })) {
            return std::nullopt;
        }
        classes.push_back(std::move(own));
    }
    return classes;
}

std::string classesText(const std::vector<WrittenClass>& classes)
{
    std::vector<std::string> parts;
    parts.reserve(classes.size());
    for (const WrittenClass& own : classes) {
        std::vector<std::string> values;
        if (own.extraPercent != 0) {
            values.push_back(fmt::format("extraPercent={}", own.extraPercent));
        }
        for (std::size_t i = 0; i < tariffConstants.size(); ++i) {
            if (const std::optional<Money> amount = own.constants.at(i)) {
                values.push_back(fmt::format("{}={}", tariffConstants.at(i).name, *amount));
            }
        }
        parts.push_back(own.name + (values.empty() ? "" : ": ") + joined(values, ", "));
    }
    return joined(parts, "; ");
}

std::optional<std::vector<double>> parseDayProfile(std::string_view text)
{
    std::vector<double> weights;
    for (const std::string_view part : splitList(text, ',')) {
        weights.push_back(parseNumber(part).value_or(-1));
        if (weights.back() < 0 || weights.back() > 1e6) {
            return std::nullopt;
        }
    }
    const bool isWhole = weights.empty() || (weights.size() == 24 && std::ranges::max(weights) > 1e-6);
    return isWhole ? std::optional(weights) : std::nullopt;
}

std::string dayProfileText(const std::vector<double>& weights)
{
    std::vector<std::string> parts;
    parts.reserve(weights.size());
    for (const double weight : weights) {
        parts.push_back(fmt::format("{}", weight));
    }
    return joined(parts, ", ");
}

} // namespace kerbside
