// What OpenStreetMap's tags mean for a taxi.
#pragma once

#include "core/level/level.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

/// What the licence asks maps of this data to say.
constexpr std::string_view credit = "\u00a9 OpenStreetMap contributors";

/// Why a taxi cannot use this highway, to follow a colon. Empty where it can.
std::string_view whyUndrivable(const Tags& tags);

/// Whether a node is a barrier that a taxi cannot pass.
bool blocksTaxis(const Tags& tags);

struct TaggedRoad {
    /// Without an id or points.
    Road road;
    /// It is one-way against the order of its nodes, so they must be reversed.
    bool reversed = false;
    /// Above the ground or, if negative, below it.
    int layer = 0;
    /// Keys whose values make no sense, and for which the default stands.
    std::vector<std::string_view> unreadable;
};

TaggedRoad roadFromTags(const Tags& tags);

/// Records in `level` the keys that could not be read on the road `id`.
void accountForUnreadable(const TaggedRoad& tagged, const std::string& id, Level& level);

/// "50", "30 mph", "GB:nsl_single" or "DE:zone30", in metres a second. Of a list, the lowest.
std::optional<double> parseMaxSpeed(std::string_view text);

} // namespace kerbside::osm
