// How a name is written into each kind of output so that it stays text. Bytes that are not UTF-8 become
// replacement characters.
#pragma once

#include <string>
#include <string_view>

namespace kerbside {

std::string jsonString(std::string_view text);
/// Plain ASCII, so that it means the same to every compiler.
std::string cppString(std::string_view text);
std::string gdscriptString(std::string_view text);

/// In quotes, with inner ones doubled.
std::string csvQuoted(std::string_view text);
/// The same, after an apostrophe where a spreadsheet would take it for a formula.
std::string csvText(std::string_view text);

/// The value of an FText. One that Unreal would run as a text macro is wrapped in INVTEXT("…"), as is, in a
/// CSV file, one that holds a line break or that a spreadsheet would take for a formula.
std::string unrealText(std::string_view text, bool inCsv);

} // namespace kerbside
