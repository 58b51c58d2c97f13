// Points into UTF-8 text for messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kerbside {

/// "line 3, column 14" for a byte offset.
std::string lineAndColumn(std::string_view text, std::size_t offset);

/// In quotes, on one line, and shortened if long.
std::string excerpt(std::string_view text);

} // namespace kerbside
