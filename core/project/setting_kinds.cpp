#include "core/project/setting_kinds.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kerbside::setting {
namespace {

using Kind = SettingSpec::Kind;

SettingSpec ranged(About about, Kind kind, std::string unit, Range range)
{
    const std::string_view noun = kind == Kind::Integer ? "a whole number" : "a number";
    SettingSpec spec =
        described(std::move(about), kind,
                  fmt::format("{} from {} to {} ({})", noun, range.lowest, range.highest, unit));
    spec.unit = std::move(unit);
    spec.lowest = range.lowest;
    spec.highest = range.highest;
    return spec;
}

std::optional<double> numberIn(Range range, std::string_view text)
{
    const std::optional<double> value = parseNumber(text);
    return value && *value >= range.lowest && *value <= range.highest ? value : std::nullopt;
}

std::optional<std::int64_t> integerIn(Range range, std::string_view text)
{
    const std::optional<double> value = numberIn(range, text);
    if (!value || *value != std::floor(*value)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

/// Wires a spec to a member whose absence is written as one word.
template <class T, class Parse, class Print>
SettingSpec boundOptional(SettingSpec spec, const std::string& absent, const Field<std::optional<T>>& field,
                          const Parse& parse, const Print& print)
{
    using Value = std::optional<T>;
    spec.expected += ", or " + absent;
    const auto parseOrAbsent = [parse, absent](std::string_view text) {
        const Value value = parse(text);
        const bool usable = value || asciiLower(trimmed(text)) == absent;
        return usable ? std::make_optional<Value>(value) : std::nullopt;
    };
    return bound(std::move(spec), field, parseOrAbsent,
                 [print, absent](const Value& value) { return value ? print(*value) : absent; });
}

} // namespace

SettingSpec described(About about, Kind kind, std::string expected)
{
    return {.key = std::move(about.key),
            .kind = kind,
            .defaultValue = std::move(about.defaultValue),
            .help = std::move(about.help),
            .expected = std::move(expected)};
}

SettingSpec number(About about, std::string unit, Range range, const Field<double>& field)
{
    return bound(
        ranged(std::move(about), Kind::Number, std::move(unit), range), field,
        [range](std::string_view text) { return numberIn(range, text); },
        [](double value) { return fmt::format("{}", value); });
}

SettingSpec integer(About about, std::string unit, Range range, const Field<std::int64_t>& field)
{
    return bound(
        ranged(std::move(about), Kind::Integer, std::move(unit), range), field,
        [range](std::string_view text) { return integerIn(range, text); },
        [](std::int64_t value) { return std::to_string(value); });
}

SettingSpec optionalInteger(About about, std::string unit, Range range,
                            const Field<std::optional<std::int64_t>>& field)
{
    return boundOptional(
        ranged(std::move(about), Kind::Integer, std::move(unit), range), "none", field,
        [range](std::string_view text) { return integerIn(range, text); },
        [](std::int64_t value) { return std::to_string(value); });
}

SettingSpec optionalNumber(About about, std::string unit, Range range,
                           const Field<std::optional<double>>& field)
{
    return boundOptional(
        ranged(std::move(about), Kind::Number, std::move(unit), range), "none", field,
        [range](std::string_view text) { return numberIn(range, text); },
        [](double value) { return fmt::format("{}", value); });
}

SettingSpec optionalRange(About about, const std::string& absent,
                          const Field<std::optional<MoneyRange>>& field)
{
    return boundOptional(described(std::move(about), Kind::Text, "a range of minor units such as 100..400"),
                         absent, field, &parseRange, &rangeText);
}

SettingSpec optionalTariff(About about, const Field<std::optional<Tariff>>& field)
{
    return boundOptional(described(std::move(about), Kind::Text,
                                   "base, booking, perKm, perMinute and minimum with commas between"),
                         "none", field, &parseTariff, &tariffText);
}

SettingSpec flag(About about, const Field<bool>& field)
{
    const auto parse = [](std::string_view text) -> std::optional<bool> {
        const std::string word = asciiLower(trimmed(text));
        if (word == "true" || word == "yes" || word == "on" || word == "1") {
            return true;
        }
        if (word == "false" || word == "no" || word == "off" || word == "0") {
            return false;
        }
        return std::nullopt;
    };
    return bound(described(std::move(about), Kind::Flag, "true or false"), field, parse,
                 [](bool value) { return value ? "true" : "false"; });
}

SettingSpec shortText(About about, const Field<std::string>& field)
{
    constexpr std::size_t mostBytes = 16;
    const auto parse = [](std::string_view text) {
        return text.size() <= mostBytes ? std::optional(std::string(text)) : std::nullopt;
    };
    return bound(described(std::move(about), Kind::Text, fmt::format("text of up to {} bytes", mostBytes)),
                 field, parse, [](const std::string& value) { return value; });
}

SettingSpec longText(About about, const Field<std::string>& field)
{
    return bound(
        described(std::move(about), Kind::Text, "text"), field,
        [](std::string_view text) { return std::optional(std::string(text)); },
        [](const std::string& value) { return value; });
}

SettingSpec checkedText(About about, std::string expected,
                        const std::function<bool(std::string_view)>& isSound, const Field<std::string>& field)
{
    return bound(
        described(std::move(about), Kind::Text, std::move(expected)), field,
        [isSound](std::string_view text) {
            return isSound(text) ? std::optional(std::string(text)) : std::nullopt;
        },
        [](const std::string& value) { return value; });
}

SettingSpec identifier(About about, const Field<std::string>& field)
{
    const auto parse = [](std::string_view text) {
        constexpr std::size_t mostLetters = 16;
        const std::string lower = asciiLower(text);
        const bool usable =
            !lower.empty() && lower.size() <= mostLetters && lower.front() >= 'a' &&
            lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
        return usable ? std::optional(std::string(text)) : std::nullopt;
    };
    return bound(described(std::move(about), Kind::Text, "a letter and then up to 15 letters or digits"),
                 field, parse, [](const std::string& value) { return value; });
}

SettingSpec codeName(About about, std::string_view language, std::string_view reserved,
                     const Field<std::string>& field)
{
    const auto parse = [words = fmt::format(" {} ", reserved)](std::string_view text) {
        const std::string lower = asciiLower(text);
        // C++ keeps names with two underscores in a row for the compiler.
        const bool usable =
            !lower.empty() && lower.front() >= 'a' &&
            lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
            lower.find("__") == std::string::npos &&
            words.find(fmt::format(" {} ", text)) == std::string::npos;
        return usable ? std::optional(std::string(text)) : std::nullopt;
    };
    std::string expected = fmt::format(
        "a letter and then letters, digits or single underscores, but no word that {} reserves", language);
    return bound(described(std::move(about), Kind::Text, std::move(expected)), field, parse,
                 [](const std::string& value) { return value; });
}

SettingSpec mapping(About about, const Field<std::string>& field)
{
    const auto isSound = [](std::string_view text) {
        return std::ranges::none_of(splitList(text, ';'), [](std::string_view rule) {
            return rule.starts_with('=') || rule.find('=') == std::string_view::npos;
        });
    };
    return checkedText(std::move(about), "from=to rules with semicolons between them", isSound, field);
}

SettingSpec cornerTable(About about, const Field<CornerSpeeds>& field)
{
    return bound(described(std::move(about), Kind::Text, "radius:speed pairs such as 10:8mph, 25:15mph"),
                 field, &CornerSpeeds::parse, [](const CornerSpeeds& table) { return table.text(); });
}

SettingSpec choiceByIndex(About about, const std::vector<std::string>& choices,
                          const std::function<std::size_t(Settings&)>& get,
                          const std::function<void(Settings&, std::size_t)>& set)
{
    SettingSpec spec = described(std::move(about), Kind::Choice, joined(choices, " or "));
    spec.choices = choices;
    spec.write = [choices, set](Settings& all, std::string_view text) {
        const auto found = std::ranges::find(choices, asciiLower(trimmed(text)));
        if (found != choices.end()) {
            set(all, static_cast<std::size_t>(found - choices.begin()));
        }
        return found != choices.end();
    };
    spec.read = [choices, get](const Settings& all) {
        Settings copy = all;
        return choices.at(get(copy));
    };
    return spec;
}

} // namespace kerbside::setting
