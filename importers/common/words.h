// Reads the small words that every format has: keys, yes and no, lengths with units.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

namespace kerbside {

/// Equal but for ASCII letter case.
bool sameWord(std::string_view a, std::string_view b);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// "true", "yes", "1" and their opposites, in any letter case.
std::optional<bool> parseFlag(std::string_view text);

/// "5.6", "5,6 m", "560 cm", "18 ft" or "18'6\"", in metres. A bare number is in units of `bareUnitM`.
std::optional<double> parseLength(std::string_view text, double bareUnitM);

} // namespace kerbside
