// Records in a level what an importer left out or had to assume.
#pragma once

#include "core/level/level.h"

#include <string>
#include <string_view>

namespace kerbside {

/// An obstacle whose source gives no size is taken for a bollard or a bin.
constexpr double unstatedObstacleRadiusM = 0.3;
constexpr double unstatedObstacleHeightM = 1;

void skip(Level& level, std::string_view kind, std::string_view reason, std::string id);

/// After the first few problems with one code, the rest are only counted.
void report(Level& level, Severity severity, std::string_view code, std::string message, std::string fix = {},
            std::optional<Vec3> pos = {});

/// The first few, and how many more there are.
std::string someOf(const std::vector<std::string>& names);

} // namespace kerbside
