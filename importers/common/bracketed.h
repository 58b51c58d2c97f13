// Reads the bracketed, quoted values of Unreal's and Godot's text formats in place, a level at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// Where the first of `stops` lies outside all brackets and double quotes, or the text's size if there is
/// none. Absent where a bracket or quote is never closed.
std::optional<std::size_t> findOutsideBrackets(std::string_view text, std::string_view stops);

/// What lies between the first opening bracket of any kind and the last character.
std::string_view insideBrackets(std::string_view text);

/// The trimmed items of "(a,(b,c),)", which are "a", "(b,c)" and "". Empty brackets have none.
std::vector<std::string_view> itemsInBrackets(std::string_view text);

/// The value of `name`, in any letter case, in "(X=1,Y=2)".
std::optional<std::string_view> fieldInBrackets(std::string_view text, std::string_view name);

/// Without its double quotes and backslash escapes, if it has quotes.
std::string unquoted(std::string_view text);

} // namespace kerbside
