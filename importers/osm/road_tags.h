// What OpenStreetMap's tags mean for a taxi.
#pragma once

#include "core/level/level.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

/// What the licence asks maps of this data to say.
constexpr std::string_view credit = "\u00a9 OpenStreetMap contributors";

/// A standard British lane.
constexpr double laneWidthM = 3.65;
/// One lane between kerbs, with room to open a door. It stays under the width of a two-lane road.
constexpr double singleLaneWidthM = 4;

/// Why a taxi cannot use this highway, to follow a colon. Empty where it can.
std::string_view whyUndrivable(const Tags& tags);

struct TaggedRoad {
    /// Without an id or points.
    Road road;
    /// It is one-way against the order of its nodes, so they must be reversed.
    bool reversed = false;
    /// Its order among the roads that it crosses. The ground is 0.
    int layer = 0;
    /// A covered road or a passage through a building counts as a tunnel, though it stays on the ground.
    LineLevel level = LineLevel::Ground;
    /// Keys whose values make no sense, and for which the default stands.
    std::vector<std::string_view> unreadable;
    /// Rules that a road cannot hold, each as a kind and a reason.
    std::vector<std::pair<std::string_view, std::string_view>> unapplied;
};

TaggedRoad roadFromTags(const Tags& tags);

/// Records in `level` the tags of the road `id` that could not be read or applied.
void accountForUnusedTags(const TaggedRoad& tagged, const std::string& id, Level& level);

/// The side that over half of these highways are tagged with, if any.
std::optional<Side> taggedDrivingSide(const std::vector<const Tags*>& highways);

} // namespace kerbside::osm
