#include "importers/common/words.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <algorithm>
#include <string>

namespace kerbside {
namespace {

constexpr double metresPerFoot = 0.3048;

std::optional<double> parseFeetAndInches(std::string_view text)
{
    const std::size_t mark = text.find('\'');
    const auto feet = parseNumber(text.substr(0, mark));
    std::string_view rest = trimmed(text.substr(mark + 1));
    rest = rest.substr(0, rest.find_last_not_of("\"'") + 1);
    const auto inches = rest.empty() ? 0 : parseNumber(rest);
    return feet && inches ? std::optional((*feet + *inches / 12) * metresPerFoot) : std::nullopt;
}

} // namespace

bool sameWord(std::string_view a, std::string_view b)
{
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

std::optional<bool> parseFlag(std::string_view text)
{
    const std::string word = asciiLower(trimmed(text));
    if (isOneOf(word, {"true", "yes", "y", "1", "on"})) {
        return true;
    }
    return isOneOf(word, {"false", "no", "n", "0", "off"}) ? std::optional(false) : std::nullopt;
}

std::optional<double> parseLength(std::string_view text, double bareUnitM)
{
    std::string lower = asciiLower(trimmed(text));
    std::ranges::replace(lower, ',', '.');
    if (lower.find('\'') != std::string::npos) {
        return parseFeetAndInches(lower);
    }
    const std::size_t unitStart = lower.find_last_of("0123456789. ") + 1;
    const std::string_view unit = std::string_view(lower).substr(unitStart);
    const auto number = parseNumber(std::string_view(lower).substr(0, unitStart));
    if (!number) {
        return std::nullopt;
    }
    if (unit.empty()) {
        return *number * bareUnitM;
    }
    if (isOneOf(unit, {"m", "metre", "metres", "meter", "meters"})) {
        return number;
    }
    if (unit == "cm") {
        return *number / 100;
    }
    return isOneOf(unit, {"ft", "feet"}) ? std::optional(*number * metresPerFoot) : std::nullopt;
}

} // namespace kerbside
