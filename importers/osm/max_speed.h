// Reads OpenStreetMap's speed limits, as numbers or as the names of zones.
#pragma once

#include <optional>
#include <string_view>

namespace kerbside::osm {

/// "50", "30 mph", "GB:nsl_single" or "DE:zone30", in metres a second. Of a list, the lowest.
std::optional<double> parseMaxSpeed(std::string_view text);

} // namespace kerbside::osm
