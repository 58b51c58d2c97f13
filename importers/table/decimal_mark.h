// Tells whether a point or a comma marks the decimals of a number.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kerbside::table {

/// The decimal mark that a number shows by itself, or zero for "1,234" and the like.
char markShownBy(std::string_view number);

/// Without the spaces and apostrophes that group digits, and with a plain minus sign.
std::string ungrouped(std::string text);

/// `mark` is a point or a comma, and the other of the two may group thousands.
std::optional<double> parseWithMark(std::string text, char mark);

} // namespace kerbside::table
