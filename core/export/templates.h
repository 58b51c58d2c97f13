// The files of `templates/`, which the build compiles in. A word between two @ signs is a blank to fill.
#pragma once

#include <string_view>

namespace kerbside {

extern const std::string_view cppTownTemplate;
extern const std::string_view gdscriptTownTemplate;
extern const std::string_view cppFollowerTemplate;
extern const std::string_view gdscriptFollowerTemplate;
extern const std::string_view unrealScript;

} // namespace kerbside
