// Small operations on UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);

/// The trimmed pieces between separators, empty ones left out.
std::vector<std::string_view> splitList(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// With a full stop at its end, unless it is empty or already ends a sentence.
std::string withFullStop(std::string_view text);
/// With its first letter as a capital, where that letter is ASCII.
std::string withCapital(std::string text);

/// "1 road", "2 roads". The plural defaults to the singular with an "s".
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// How many bytes must be added, removed or changed to turn one text into the other.
std::size_t editDistance(std::string_view a, std::string_view b);

} // namespace kerbside
