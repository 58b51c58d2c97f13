#include "core/base/units.h"

#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace kerbside {

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* const first = text.data();
    const char* const last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, value);
    if (error != std::errc() || end != last || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> parseSpeed(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, double>, 6> units{{
        {"mph", fromMph(1)},
        {"km/h", fromKph(1)},
        {"kph", fromKph(1)},
        {"kmh", fromKph(1)},
        {"m/s", 1},
        {"", fromKph(1)},
    }};
    const std::string lower = asciiLower(trimmed(text));
    for (const auto& [unit, metresPerSecond] : units) {
        if (lower.ends_with(unit)) {
            const auto number = parseNumber(std::string_view(lower).substr(0, lower.size() - unit.size()));
            return number && *number > 0 ? std::optional(*number * metresPerSecond) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace kerbside
