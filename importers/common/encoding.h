// Turns text, however it was saved, into UTF-8 with line feeds, and points into it for messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kerbside {

enum class Encoding { Binary, Utf8, Utf16, Utf32, Windows1252 };

/// Converts in place, drops byte-order marks, and returns what it found. Binary data is left as it is.
Encoding decodeText(std::string& bytes);

/// "line 3, column 14" for a byte offset.
std::string lineAndColumn(std::string_view text, std::size_t offset);

/// In quotes, on one line, and shortened if long.
std::string excerpt(std::string_view text);

} // namespace kerbside
