// What OpenStreetMap's tags say about an address or a landmark.
#pragma once

#include "core/level/level.h"
#include "importers/osm/osm_data.h"

namespace kerbside::osm {

/// Without an id or a position. Absent where the object is neither an address nor a landmark.
/// `relatedStreet` stands in for a missing addr:street.
std::optional<Place> placeFromTags(const Tags& tags, std::string_view relatedStreet = {});

} // namespace kerbside::osm
